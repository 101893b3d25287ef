name: Wrist tendinopathy
lay: Overuse of the wrist
aka: [wrist tendinitis, wrist tendonitis, repetitive strain injury, RSI, wrist tenosynovitis, wrist strain]
icd10: M77.8
about: The tendons of the wrist are sore from doing the same movement many times. Rest usually settles it.
incidence: {5: 0, 14: 200, 30: 600, 50: 600, 80: 200}
female: 0.65
risks: {repetitive_activity: 6, strenuous_exercise: 2, postpartum: 2, pregnant: 1.5, long_screen_use: 2}
duration: [3d, 3mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [wrist_pain, hand_pain]
findings:
  0.93: [wrist_pain]
  0.88: [pain_worse_with_use, grip_weakness, numbness_hands]
  common: [pain_on_gripping, numbness_hands_thumb_side]
  0.35: [hand_pain, joint_pain]
  occasional: [arm_pain, wrist_swelling, joint_stiffness, limb_weakness, wrist_pain_thumb_side, thumb_base_pain,
      numbness_at_night]
  0.1: [numbness, joint_grinding, symptoms_recurrent, joint_swelling, tinel_phalen_positive]
  rare: [hand_swelling, muscle_cramps, elbow_pain, injury]
  against: [fever, joint_hot_red, limb_deformity]
urgency: self_care
raises:
  - {when: {any: [duration >= 4w, numbness, limb_weakness]}, to: soon}
  - {when: injury_fall_on_outstretched_hand, to: today}
lasts: [2w, 3mo]
care: [pain_relief, anti_inflammatory]
advice: [Take breaks from the task that brings it on., Ask a pharmacist about a wrist support.]
watch: ['The wrist becomes hot, red or very swollen.', Your fingers go numb or weak.]
