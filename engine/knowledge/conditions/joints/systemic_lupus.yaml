name: Systemic lupus erythematosus
lay: Lupus
aka: [SLE, systemic lupus, lupus erythematosus, lupus flare]
icd10: M32.9
about: The immune system attacks the skin, joints and sometimes organs. It flares and settles.
incidence: {4: 0, 14: 10, 28: 35, 48: 28, 78: 7}
female: 0.9
risks: {family_autoimmune: 3, autoimmune_history: 6, sun_exposure: 2}
duration: [2w, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [joint_pain, rash, fatigue, fever, chest_pain]
findings:
  always: [autoantibodies_positive]
  0.9: [leg_swelling_both, puffy_eyes_both]
  0.85: [fatigue, joint_pain]
  usual: [rash, rash_face, joint_pain_several, rash_red, raised_crp_or_esr, swollen_glands_neck, cough_dry,
      chest_pain_pleuritic]
  0.6: [rash_butterfly, rash_cheeks, rash_sun_exposed, joint_pain_symmetrical]
  common: [fever, mouth_ulcers, hair_loss, joint_stiffness, hand_pain, finger_joint_pain, malaise, low_haemoglobin,
      joint_swelling_several, chest_pain_sharp, night_sweats, fever_prolonged, fever_over_5_days]
  0.3: [joint_swelling, weight_loss, fingers_change_colour, body_aches, urine_protein, low_white_cells]
  occasional: [chest_pain, wrist_pain, knee_pain, swollen_glands, headache, breathlessness, morning_stiffness_long,
      low_platelets, mouth_ulcers_recurrent, hair_loss_diffuse, appetite_loss, symptoms_recurrent, rash_arms,
      rash_trunk, hand_swelling, raised_creatinine, urine_blood, sweating, ankle_swelling]
  0.12: [abdominal_pain, pallor, cough]
  0.1: [low_mood, general_weakness, dry_mouth, high_blood_pressure_reading]
  0.08: [frothy_urine, dry_eyes, poor_concentration, easy_bruising, leg_swelling, eyelid_swelling]
  0.07: [palpitations, numbness, vision_change, red_eye, dizziness, itching, blood_in_urine, irregular_periods,
      memory_loss, elbow_pain, ankle_pain]
  rare: [pleural_rub, seizure, confusion, face_swelling, cola_urine, nocturia, reduced_urine, weight_gain,
      finger_swelling, heartburn, limb_weakness, cold_hands_feet]
urgency: soon
raises:
  - {when: {any: [chest_pain, leg_swelling]}, to: today}
lasts: ongoing
resources: [labs]
care: [anti_inflammatory]
advice: [Protect your skin from the sun., Take photos of any rash.]
watch: ['You get chest pain, breathlessness, swollen legs or confusion.']
