name: Biceps tendinopathy
lay: Sore tendon at the front of the shoulder
aka: [bicipital tendinitis, biceps tendonitis, long head of biceps tendinopathy]
icd10: M75.20
about: The tendon at the front of the shoulder is sore from overuse. Lifting and pulling hurt.
incidence: {11: 0, 22: 70, 48: 170, 80: 80}
female: 0.4
risks: {repetitive_activity: 4, strenuous_exercise: 5}
duration: [1w, 6mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [shoulder_pain, arm_pain]
findings:
  0.95: [shoulder_pain]
  0.92: [shoulder_pain_front]
  0.9: [arm_weakness, injury_during_sport]
  0.85: [pain_worse_with_use]
  0.6: [arm_pain]
  common: [shoulder_pain_on_raising_arm]
  occasional: [shoulder_pain_at_night, joint_grinding, joint_pain, limb_weakness]
  0.1: [symptoms_recurrent, pain_on_gripping, insomnia]
  rare: [elbow_pain, shoulder_stiffness, injury]
  against: [numbness, fever]
urgency: self_care
lasts: [4w, 3mo]
care: [anti_inflammatory, keep_moving]
advice: ['Cut back on lifting, and use wrapped ice.']
watch: [You feel a pop and see a bulge in the upper arm.]
