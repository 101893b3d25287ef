name: Medial epicondylitis
lay: Golfer's elbow
aka: [medial epicondylalgia, medial elbow tendinopathy, thrower's elbow]
icd10: M77.00
about: Tendons on the inner side of the elbow are sore from overuse. Gripping makes it worse.
incidence: {10: 0, 20: 40, 47: 200, 80: 25}
risks: {repetitive_activity: 6, strenuous_exercise: 3}
duration: [1w, 8mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [elbow_pain, arm_pain]
findings:
  always: [elbow_pain]
  0.93: [elbow_pain_inner]
  0.9: [grip_weakness, numbness_hands_little_finger_side, numbness_hands]
  0.85: [pain_worse_with_use]
  usual: [pain_on_gripping]
  0.3: [arm_pain, joint_pain, limb_weakness]
  occasional: [bony_tenderness, joint_stiffness]
  0.1: [wrist_pain, elbow_swelling, numbness, symptoms_recurrent, hand_pain]
  against: [elbow_pain_outer, fever, joint_hot_red]
urgency: self_care
raises:
  - {when: duration >= 6w, to: soon}
service: pharmacy
lasts: [6w, 1y]
care: [anti_inflammatory, keep_moving]
advice: [Cut back on what brings it on., See a physiotherapist if it lasts.]
watch: ['The elbow turns hot and swollen, or the hand gets weak.']
