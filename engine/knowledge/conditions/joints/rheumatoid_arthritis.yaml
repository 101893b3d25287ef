name: Rheumatoid arthritis
lay: Rheumatoid arthritis
aka: [RA, inflammatory arthritis, inflammatory polyarthritis, rheumatoid disease]
icd10: M06.9
about: The immune system inflames the joints, often in both hands and feet. Early treatment protects them.
incidence: {12: 0, 18: 15, 35: 60, 60: 140, 85: 110}
female: 0.72
risks: {family_autoimmune: 3, autoimmune_history: 4, smoker: 1.8, arthritis_history: 3, postpartum: 1.7}
duration: [3w, 2y]
choices: {onset: [gradual, days], severity: [moderate, mild]}
opens: [joint_pain, hand_pain, joint_stiffness, joint_swelling]
findings:
  always: [joint_pain]
  0.88: [joint_stiffness, joint_pain_several, finger_joint_pain]
  0.85: [grip_weakness]
  0.8: [numbness_hands]
  usual: [joint_pain_symmetrical, morning_stiffness_long, hand_pain, joint_swelling, joint_swelling_several,
      raised_crp_or_esr, finger_swelling, autoantibodies_positive, ankle_swelling, cough_dry]
  0.6: [numbness_hands_thumb_side, numbness_at_night]
  0.55: [wrist_pain, hand_swelling, fatigue]
  common: [pain_on_gripping]
  0.4: [limb_weakness]
  0.35: [foot_pain, forefoot_pain, wrist_swelling, knee_pain, malaise]
  occasional: [shoulder_pain, ankle_pain, knee_swelling, body_aches, low_haemoglobin, joint_effusion,
      symptoms_recurrent, toe_pain, pain_worse_with_use]
  0.15: [joint_nodules]
  0.1: [weight_loss, appetite_loss, elbow_pain, foot_swelling, joint_hot_red, dry_eyes, skin_lump, reduced_mobility,
      general_weakness, hip_pain, dry_mouth, tinel_phalen_positive, low_mood, insomnia, finger_bent_fixed]
  0.07: [fever, numbness, neck_pain]
  rare: [swollen_glands, breathlessness, cough, red_eye, gritty_eye, pallor, jaw_pain, elbow_swelling, neck_stiffness,
      chest_pain, leg_swelling]
  against: [morning_stiffness_brief, finger_joint_knobs]
urgency: soon
raises:
  - {when: {all: [fever, immunosuppressant]}, to: today}
lasts: ongoing
resources: [labs, ecg_xray]
care: [pain_relief, keep_moving, stop_smoking]
advice:
  - Ask for an appointment this week, as early treatment works best.
  - Take photos of swollen joints to show the doctor.
watch: [One joint becomes much hotter and more painful than the rest., You get a fever or become breathless.]
