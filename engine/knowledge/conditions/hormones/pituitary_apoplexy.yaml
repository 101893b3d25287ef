name: Pituitary apoplexy
lay: Bleed into the pituitary gland
aka: [pituitary haemorrhage, pituitary infarction, pituitary tumour apoplexy]
icd10: E23.6
about: A gland under the brain has suddenly bled. It can threaten sight and vital hormones.
incidence: {10: 0, 30: 0.15, 60: 0.5}
female: 0.38
risks: {anticoagulant: 4, postpartum: 5, hypertension: 2, recent_surgery: 3, pregnant: 3}
duration: [1h, 3d]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [headache, vision_change]
findings:
  always: [headache]
  usual: [headache_severe, headache_thunderclap, vision_change, nausea, vision_loss]
  common: [vomiting, double_vision, vision_loss_side, vision_loss_sudden, headache_around_eye, blurred_vision,
      eye_movement_limited, headache_forehead]
  occasional: [droopy_eyelid, drowsy, confusion, photophobia, neck_stiffness, low_blood_pressure_reading, low_sodium,
      fatigue, eye_pain, general_weakness, dizziness, unequal_pupils, erectile_dysfunction, irregular_periods]
  rare: [fever, fainting, low_libido, periods_absent, numbness, numbness_face]
urgency: ambulance
lasts: [1w, 2mo]
resources: [labs, scan, iv_fluids, injected_drugs, specialist]
advice: ['Lie down, and do not eat or drink.']
watch: [The person becomes hard to wake.]
