name: Lateral epicondylitis
lay: Tennis elbow
aka: [tennis elbow, lateral epicondylalgia, lateral elbow tendinopathy, epicondylitis]
icd10: M77.10
about: The tendons on the outside of the elbow are sore from gripping or twisting. It gets better slowly with rest.
incidence: {10: 0, 20: 80, 35: 450, 48: 850, 65: 300, 80: 80}
risks: {repetitive_activity: 5, strenuous_exercise: 2, smoker: 1.3}
duration: [1w, 9mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [elbow_pain, arm_pain]
findings:
  always: [elbow_pain]
  0.92: [elbow_pain_outer, grip_weakness]
  0.88: [pain_worse_with_use]
  0.85: [pain_on_gripping]
  common: [arm_pain]
  0.35: [joint_pain, bony_tenderness]
  0.3: [limb_weakness]
  occasional: [arm_weakness]
  0.1: [joint_stiffness, wrist_pain, symptoms_recurrent]
  rare: [elbow_swelling, hand_pain]
  against: [fever, joint_hot_red, joint_cannot_move, elbow_pain_inner, numbness]
urgency: self_care
raises:
  - {when: {any: [duration >= 6w, severity = severe]}, to: soon}
lasts: [6w, 1y]
care: [pain_relief, anti_inflammatory]
advice: [Cut back on the gripping or twisting that brings it on., A cold pack or a forearm strap may help.]
watch: ['The elbow becomes hot or swollen, or will not straighten.', Your hand goes numb or weak.]
