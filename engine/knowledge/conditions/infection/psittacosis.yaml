name: Psittacosis
lay: Parrot fever
aka: [ornithosis, Chlamydia psittaci pneumonia, avian chlamydiosis]
icd10: A70
about: A lung infection caught from birds, often parrots or pigeons.
incidence: {3: 0.02, 48: 0.3, 85: 0.15}
female: 0.45
risks: {bird_contact: 150, animal_contact: 2}
duration: [3d, 2w]
choices: {onset: [days], severity: [moderate]}
opens: [fever, headache, cough]
findings:
  always: [fever]
  usual: [headache, cough, cough_dry, chills, body_aches, malaise, xray_consolidation]
  common: [high_fever, headache_severe, fatigue, breathlessness, breathlessness_on_exertion]
  occasional: [photophobia, sweating, chest_pain, diarrhoea, nausea, splenomegaly, raised_liver_enzymes, sore_throat,
      appetite_loss, rigors, crackles, chest_pain_pleuritic, crackles_focal, raised_crp_or_esr, sputum_clear,
      sputum_coloured]
  rare: [rash, nosebleed, confusion, vomiting, joint_pain, chest_tightness, cough_at_night, cough_fits,
      cough_over_3_weeks, cough_productive, fast_pulse, fever_over_5_days, general_weakness, wheeze]
urgency: today
lasts: [2w, 5w]
resources: [labs, ecg_xray]
advice: [Tell the doctor about any birds you have been near.]
watch: [You are breathless at rest or confused.]
