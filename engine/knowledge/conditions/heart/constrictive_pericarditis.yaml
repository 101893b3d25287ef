name: Constrictive pericarditis
lay: Stiff sac around the heart
aka: [pericardial constriction, chronic constrictive pericarditis, calcific pericarditis]
icd10: I31.1
about: The sac around the heart is scarred and stiff. Fluid backs up into the legs and belly.
incidence: {5: 0, 25: 0.3, 60: 1.5, 85: 1.5}
female: 0.35
risks: {radiation_exposure: 15, tb_contact: 10, cancer_history: 3, heart_disease: 3, tuberculosis_history: 15,
    recent_surgery: 2, autoimmune_history: 2}
duration: [1mo, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [breathlessness, leg_swelling, abdominal_swelling, fatigue]
findings:
  always: [leg_swelling_both, breathlessness_on_exertion]
  usual: [breathlessness, leg_swelling, fatigue, raised_jvp, abdominal_swelling, ankle_swelling,
      reduced_exercise_tolerance, breathlessness_progressive]
  common: [ascites, hepatomegaly, weight_gain, bloating, swollen_neck_veins, leg_swelling_pitting]
  occasional: [appetite_loss, early_fullness, breathlessness_lying_flat, chest_pain, palpitations, general_weakness,
      muscle_wasting, cough, xray_effusion, abdominal_pain, foot_swelling, general_swelling, raised_liver_enzymes,
      nausea, irregular_pulse, pulsus_paradoxus]
  rare: [jaundice, weight_loss]
  against: [fever, crackles]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: ['Go easy on salt, and weigh yourself each morning.']
watch: [You become breathless at rest.]
