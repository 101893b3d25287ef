name: Carpal tunnel syndrome
lay: Trapped nerve at the wrist
aka: [carpal tunnel, CTS, median nerve entrapment]
icd10: G56.00
about: A nerve is squeezed at the wrist. It causes tingling in the thumb and fingers, often at night.
incidence: {8: 0, 16: 20, 30: 280, 50: 550, 70: 420, 85: 350}
female: 0.68
risks: {repetitive_activity: 3, pregnant: 5, obesity: 2, diabetes: 1.8, thyroid_history: 1.6, arthritis_history: 1.6,
    long_screen_use: 1.5, postpartum: 2, dialysis: 3}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [numbness, hand_pain, wrist_pain, grip_weakness]
findings:
  always: [numbness, numbness_hands]
  0.95: [grip_weakness]
  0.82: [numbness_hands_thumb_side]
  0.75: [numbness_at_night]
  0.65: [tinel_phalen_positive]
  common: [hand_pain, wrist_pain, numbness_both_sides, pain_worse_with_use, limb_weakness]
  0.3: [pain_on_gripping]
  0.25: [clumsiness, arm_pain, insomnia, burning_nerve_pain, symptoms_recurrent]
  occasional: [wrist_pain_thumb_side, thumb_base_pain, fingertip_pain, numbness_arms_raised, arm_weakness]
  0.12: [numbness_arm, muscle_wasting, hand_swelling]
  0.1: [numbness_hands_little_finger_side, joint_stiffness]
  against: [numbness_feet, numbness_leg, leg_weakness, neck_pain_down_arm, numbness_back_of_hand]
urgency: soon
lasts: [6w, 1y]
advice:
  - Ask a pharmacist about a wrist splint to wear at night.
  - Take breaks from tasks that bend the wrist or need a tight grip.
watch:
  - The numbness becomes constant, or your thumb gets weak or thin.
  - A whole arm or one side of your face suddenly goes numb or weak.
