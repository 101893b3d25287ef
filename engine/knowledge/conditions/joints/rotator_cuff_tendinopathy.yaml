name: Rotator cuff tendinopathy
lay: Sore shoulder tendons
aka: [rotator cuff tendinitis, rotator cuff syndrome, shoulder impingement, subacromial pain syndrome,
    subacromial bursitis, supraspinatus tendinitis, rotator cuff injury]
icd10: M75.80
about: The tendons that lift the arm are sore, often from overuse. It usually improves with time and exercises.
incidence: {8: 0, 16: 150, 30: 500, 55: 1700, 80: 1200}
risks: {repetitive_activity: 4, strenuous_exercise: 2.5, diabetes: 1.6}
duration: [5d, 1y]
choices: {onset: [gradual, days], severity: [moderate, mild]}
opens: [shoulder_pain, arm_pain]
findings:
  always: [shoulder_pain]
  0.9: [shoulder_pain_on_raising_arm, arm_weakness]
  usual: [pain_worse_with_use]
  0.7: [shoulder_pain_at_night]
  common: [joint_pain]
  0.3: [arm_pain, injury_during_sport, injury_fall, shoulder_pain_top]
  occasional: [shoulder_stiffness, limb_weakness, joint_stiffness, joint_grinding]
  0.12: [cannot_lift_arm]
  0.1: [neck_pain, insomnia, injury, symptoms_recurrent, shoulder_pain_front]
  against: [fever, joint_hot_red, limb_deformity, numbness]
urgency: self_care
raises:
  - {when: {any: [duration >= 2w, arm_weakness, severity = severe]}, to: soon}
  - {when: {all: [injury, arm_weakness]}, to: today}
lasts: [6w, 6mo]
care: [keep_moving, pain_relief, anti_inflammatory]
advice:
  - Avoid reaching overhead for a while, but keep the shoulder gently moving.
  - A physiotherapist can show you exercises.
watch:
  - You cannot lift the arm, or the shoulder is hot and swollen.
  - The pain comes with chest pain or breathlessness.
