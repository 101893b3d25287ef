name: Adhesive capsulitis
lay: Frozen shoulder
aka: [adhesive capsulitis of the shoulder, shoulder contracture, periarthritis of the shoulder]
icd10: M75.00
about: The lining of the shoulder has tightened. It becomes painful, then very stiff, and slowly loosens.
incidence: {25: 0, 38: 70, 54: 520, 70: 200, 85: 60}
female: 0.62
risks: {diabetes: 4, thyroid_history: 2.5, recent_surgery: 2, immobility: 2, previous_joint_injury: 2,
    previous_stroke: 2}
duration: [1mo, 18mo]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [shoulder_pain, shoulder_stiffness, arm_pain]
findings:
  0.95: [shoulder_pain, shoulder_stiffness]
  0.9: [arm_weakness]
  usual: [shoulder_pain_at_night, shoulder_pain_on_raising_arm]
  common: [joint_stiffness, pain_worse_with_use, joint_pain, cannot_lift_arm]
  0.3: [joint_cannot_move, arm_pain, insomnia]
  occasional: [shoulder_pain_front, shoulder_pain_top, limb_pain_severe]
  rare: [neck_pain, injury, limb_weakness]
  against: [fever, joint_hot_red, numbness]
urgency: soon
lasts: [1y, 3y]
care: [keep_moving, pain_relief]
advice: [Keep the shoulder gently moving., Warmth may ease it.]
watch: ['The shoulder turns hot and swollen, or you get a fever.']
