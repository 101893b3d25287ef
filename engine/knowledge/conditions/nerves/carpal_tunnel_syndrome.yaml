name: Carpal tunnel syndrome
lay: Trapped nerve at the wrist
aka: [carpal tunnel, CTS, median nerve entrapment]
icd10: G56.00
about: A nerve is squeezed at the wrist. It causes tingling in the thumb and fingers, often at night.
incidence: {8: 0, 16: 20, 30: 280, 50: 550, 70: 420, 85: 350}
female: 0.68
risks: {repetitive_activity: 3, pregnant: 5, obesity: 2, diabetes: 1.8, thyroid_history: 1.6, arthritis_history: 1.6}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [numbness, hand_pain, wrist_pain]
findings:
  always: [numbness, numbness_hands]
  0.95: [grip_weakness]
  0.82: [numbness_hands_thumb_side, numbness_at_night]
  usual: [tinel_phalen_positive]
  common: [hand_pain, wrist_pain, numbness_both_sides, pain_worse_with_use, limb_weakness]
  0.25: [clumsiness, arm_pain, insomnia, burning_nerve_pain, symptoms_recurrent]
  0.12: [numbness_arm, muscle_wasting, hand_swelling]
  against: [numbness_feet, numbness_leg, numbness_hands_little_finger_side, leg_weakness]
urgency: soon
lasts: [6w, 1y]
resources: []
advice:
  - Ask a pharmacist about a wrist splint to wear at night.
  - Take breaks from tasks that bend the wrist or need a tight grip.
watch:
  - The numbness becomes constant, or your thumb gets weak or thin.
  - A whole arm or one side of your face suddenly goes numb or weak.
