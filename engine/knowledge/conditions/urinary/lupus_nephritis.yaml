name: Lupus nephritis
lay: Lupus affecting the kidneys
aka: [lupus glomerulonephritis, renal lupus, SLE nephritis]
icd10: M32.14
about: Lupus has inflamed the kidneys, so they leak protein and blood.
incidence: {4: 0, 15: 1, 28: 2.5, 70: 0.4}
female: 0.86
risks: {autoimmune_history: 30, family_autoimmune: 2.5, immunosuppressant: 3, blood_disorder_ancestry: 2}
duration: [1w, 4mo]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [leg_swelling, frothy_urine, joint_pain, rash, blood_in_urine]
findings:
  always: [urine_protein, autoantibodies_positive]
  usual: [leg_swelling, leg_swelling_both, frothy_urine, fatigue, urine_blood, puffy_eyes_both]
  common: [joint_pain, joint_pain_several, rash, rash_face, rash_butterfly, eyelid_swelling,
      high_blood_pressure_reading, raised_creatinine, ankle_swelling, rash_red, swollen_glands_neck]
  occasional: [blood_in_urine, cola_urine, weight_gain, fever, hair_loss, mouth_ulcers, rash_sun_exposed, face_swelling,
      nocturia, reduced_urine, chest_pain_pleuritic, chest_pain_sharp, fever_over_5_days, fever_prolonged,
      finger_joint_pain, hand_pain, joint_pain_symmetrical, joint_stiffness, joint_swelling_several, low_haemoglobin,
      malaise, morning_stiffness_long, night_sweats, raised_crp_or_esr, rash_cheeks, dark_urine]
  rare: [headache, chest_pain, appetite_loss, body_aches, breathlessness, fingers_change_colour, hair_loss_diffuse,
      hand_swelling, joint_swelling, knee_pain, low_platelets, low_white_cells, mouth_ulcers_recurrent, rash_arms,
      rash_trunk, sweating, swollen_glands, symptoms_recurrent, weight_loss, wrist_pain]
  against: [dysuria]
urgency: today
lasts: ongoing
resources: [labs, specialist]
advice: [Avoid anti-inflammatory painkillers until you are seen.]
watch: ['You pass little urine, get breathless or have a severe headache.']
