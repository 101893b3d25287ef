name: Third cranial nerve palsy
lay: Weak nerve to the eye muscles
aka: [oculomotor nerve palsy, third nerve palsy, cranial nerve III palsy]
icd10: H49.00
about: A nerve that moves the eye and lifts the lid has stopped working. A swollen artery must be ruled out.
incidence: {0: 1, 30: 1.5, 55: 6, 76: 15}
risks: {diabetes: 5, hypertension: 2.5, known_aneurysm: 8, smoker: 1.5}
duration: [4h, 2w]
choices: {onset: [sudden, hours, days], severity: [moderate]}
opens: [double_vision, droopy_eyelid]
findings:
  0.93: [droopy_eyelid, vision_change, double_vision]
  usual: [squint, eye_movement_limited]
  common: [unequal_pupils, headache, eye_pain, headache_around_eye, headache_one_sided]
  occasional: [blurred_vision, fixed_pupil, large_pupils, headache_severe, eye_pain_deep_ache]
  rare: [nausea, dizziness, photophobia]
  against: [weakness_fatigable, red_eye, fever]
urgency: emergency
lasts: [6w, 6mo]
resources: [labs, scan, specialist]
care: [no_driving]
advice: [Have someone take you to hospital now.]
watch: [You get a sudden severe headache or become drowsy.]
