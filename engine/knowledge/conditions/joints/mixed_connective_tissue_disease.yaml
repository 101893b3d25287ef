name: Mixed connective tissue disease
lay: Overlap autoimmune disease
aka: [MCTD, Sharp syndrome, overlap syndrome]
icd10: M35.1
about: The immune system affects the fingers, joints and muscles. It shares features with lupus and scleroderma.
incidence: {5: 0, 30: 1, 55: 1, 85: 0.2}
female: 0.85
risks: {family_autoimmune: 3, autoimmune_history: 3}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [fingers_change_colour, hand_swelling, joint_pain, fatigue]
findings:
  always: [autoantibodies_positive]
  usual: [fingers_change_colour, hand_swelling, finger_swelling, joint_pain, joint_pain_several, fatigue,
      chest_pain_pleuritic]
  common: [body_aches, joint_stiffness, joint_swelling, heartburn, proximal_weakness, raised_crp_or_esr,
      joint_pain_symmetrical, joint_swelling_several, morning_stiffness_long, breathlessness_on_exertion,
      finger_swelling_whole_finger]
  occasional: [limb_weakness, skin_tightening, difficulty_swallowing, rash, rash_face, breathlessness, fever,
      raised_ck, hair_loss, dry_eyes, cold_hands_feet, malaise, finger_joint_pain, hand_pain, wrist_pain,
      general_weakness, acid_regurgitation]
  rare: [chest_pain, mouth_ulcers, weight_loss, cough, dry_mouth, swollen_glands]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Keep your hands warm and do not smoke.]
watch: [You become breathless or a fingertip turns black.]
