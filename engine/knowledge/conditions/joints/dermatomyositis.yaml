name: Dermatomyositis
lay: Inflamed muscles with a rash
aka: [juvenile dermatomyositis, dermatopolymyositis, amyopathic dermatomyositis]
icd10: M33.10
about: The immune system inflames muscle and skin. A purple rash appears on the eyelids or knuckles.
incidence: {1: 0, 7: 0.8, 22: 0.7, 52: 3, 78: 2.5}
female: 0.68
risks: {cancer_history: 4, autoimmune_history: 2}
duration: [3w, 9mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [limb_weakness, rash, general_weakness]
findings:
  0.93: [rash, proximal_weakness]
  0.9: [cough_dry]
  0.88: [limb_weakness]
  usual: [rash_face, rash_hands, rash_red, fatigue, raised_ck, weakness_progressive, rash_eyelids, rash_knuckles,
      breathlessness_on_exertion]
  0.6: [autoantibodies_positive]
  common: [rash_sun_exposed, eyelid_swelling, body_aches, rash_trunk, rash_itchy, arm_weakness, leg_weakness,
      general_weakness, rash_elbows_knees, rash_scaly, raised_crp_or_esr, rash_neck]
  occasional: [difficulty_swallowing, joint_pain, weight_loss, breathlessness, shoulder_hip_girdle_ache,
      puffy_eyes_both, rash_bumps, both_legs_weak, fever, rash_scalp, rash_arms, itching, malaise, muscle_stiffness,
      reduced_mobility, visible_small_vessels]
  0.1: [fingers_change_colour, nail_fold_swelling, cough, hair_loss, hoarse_voice]
  rare: [abdominal_pain, skin_lump, swollen_glands, skin_ulcer]
  against: [numbness]
urgency: soon
raises:
  - {when: {any: [difficulty_swallowing, breathlessness]}, to: today}
lasts: ongoing
resources: [labs]
advice: ['Protect your skin from the sun, and take care on stairs.']
watch: [You have trouble swallowing or breathing.]
