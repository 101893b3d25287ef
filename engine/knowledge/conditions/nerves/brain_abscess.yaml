name: Brain abscess
lay: Pocket of pus in the brain
aka: [cerebral abscess, intracranial abscess, subdural empyema]
icd10: G06.0
about: Infection has formed a pocket of pus in the brain. It often spreads from an ear, sinus or tooth.
incidence: {0: 0.6, 30: 0.8, 65: 1.6}
female: 0.32
risks: {weak_immunity: 8, congenital_heart_disease: 10, injecting_drugs: 8, recent_dental_work: 4,
    recurrent_ear_infections: 5, poor_dental_care: 3}
duration: [3d, 4w]
choices: {onset: [days], severity: [severe]}
opens: [headache, fever, confusion, one_sided_weakness, seizure]
findings:
  0.88: [headache]
  usual: [headache_progressive, headache_severe, raised_crp_or_esr, seizure_first, blurred_vision, arm_weakness]
  0.65: [fever]
  common: [confusion, one_sided_weakness, nausea, vomiting, drowsy, headache_one_sided,
      headache_worse_lying_or_morning, malaise, raised_white_cells, fatigue]
  0.3: [seizure]
  occasional: [speech_difficulty, personality_change, papilloedema, neck_stiffness, vision_change, unsteady, chills,
      limb_weakness, appetite_loss, photophobia, high_fever, getting_worse_quickly, word_finding_difficulty,
      seizure_one_part]
  0.12: [ear_pain, ear_discharge, facial_pain, toothache]
  0.1: [dizziness, irritability, face_droop]
  against: [headache_recurrent]
urgency: emergency
lasts: [6w, 6mo]
resources: [labs, scan, injected_drugs, specialist]
care: [no_driving]
advice: [Have someone take you to hospital now.]
watch: ['There is a fit, or they are hard to wake.']
