name: Hypersensitivity pneumonitis
lay: Allergic lung inflammation
aka: [extrinsic allergic alveolitis, bird fancier's lung, farmer's lung, pigeon breeder's lung]
icd10: J67.9
about: The lungs react to something breathed in, such as bird dust or mouldy hay.
incidence: {5: 0.1, 30: 1, 60: 4, 85: 3}
female: 0.52
risks: {bird_contact: 50, farm_animal_contact: 15, dust_or_asbestos_work: 5, smoker: 0.5, mould_exposure: 10,
    water_mist_exposure: 3}
duration: [1d, 1y]
choices: {onset: [gradual, hours], severity: [moderate]}
opens: [breathlessness, cough, fever]
findings:
  always: [breathlessness]
  usual: [cough, cough_dry, breathlessness_on_exertion, fatigue, crackles, xray_interstitial]
  common: [fever, chills, malaise, chest_tightness, symptoms_recurrent, breathlessness_episodic,
      breathlessness_progressive, weight_loss, cough_over_3_weeks, symptoms_better_away_from_work,
      reduced_exercise_tolerance, crackles_both_bases]
  occasional: [body_aches, headache, appetite_loss, wheeze, low_oxygen, allergy_triggered, cough_productive,
      fast_breathing, raised_crp_or_esr, irritant_triggered]
  rare: [finger_clubbing, chest_pain, sweating]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: ongoing
resources: [labs, ecg_xray, scan]
advice: ['Keep away from birds, hay and mould until you are seen.']
watch: [You are breathless at rest.]
