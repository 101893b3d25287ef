name: Coccidioidomycosis
lay: Valley fever
aka: [San Joaquin Valley fever, desert rheumatism, pulmonary coccidioidomycosis]
icd10: B38.9
about: A fungus in desert dust infects the lungs. It can also cause sore joints and red lumps on the shins.
incidence: {1: 0.2, 40: 1, 75: 1.5}
female: 0.45
risks: {recent_travel: 10, outdoor_exposure: 4, dust_or_asbestos_work: 3, weak_immunity: 3}
duration: [1w, 2mo]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [fatigue, cough, fever, chest_pain]
findings:
  usual: [fatigue, cough, fever, xray_consolidation]
  common: [cough_dry, chest_pain, chest_pain_pleuritic, breathlessness, joint_pain, headache, body_aches, sweating,
      night_sweats, rash_tender_nodules, rash_legs, rash_red, rash_painful]
  occasional: [rash, weight_loss, chills, raised_eosinophils, appetite_loss, malaise, cough_productive,
      cough_over_3_weeks, fever_over_5_days, joint_pain_several, general_weakness]
  rare: [coughing_blood]
  against: [runny_nose]
urgency: today
lasts: [4w, 6mo]
resources: [labs, ecg_xray]
advice: [Tell the doctor about any time in a desert area.]
watch: ['You get a bad headache, stiff neck or trouble breathing.']
