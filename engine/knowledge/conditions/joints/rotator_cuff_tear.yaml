name: Rotator cuff tear
lay: Torn shoulder tendon
aka: [supraspinatus tear, torn rotator cuff, rotator cuff rupture]
icd10: M75.100
about: A tendon that lifts the arm has torn, from injury or wear. The arm is weak as well as sore.
incidence: {14: 0, 28: 20, 48: 150, 68: 400, 85: 350}
female: 0.42
risks: {repetitive_activity: 2.5, strenuous_exercise: 2, smoker: 1.4}
duration: [2d, 8mo]
choices: {onset: [sudden, gradual], severity: [moderate, severe]}
opens: [shoulder_pain, limb_weakness]
findings:
  always: [shoulder_pain]
  0.95: [arm_weakness]
  0.9: [shoulder_pain_on_raising_arm]
  usual: [limb_weakness, shoulder_pain_at_night, pain_worse_with_use]
  0.65: [cannot_lift_arm]
  common: [injury, injury_fall]
  0.3: [pop_at_onset, arm_pain, joint_pain, injury_fall_on_outstretched_hand]
  occasional: [shoulder_stiffness, joint_grinding, injury_during_sport, joint_cannot_move, insomnia,
      shoulder_pain_top, shoulder_pain_front, injury_sudden_stretch, limb_pain_severe]
  rare: [muscle_wasting, bruising, neck_pain]
  against: [numbness, fever]
urgency: soon
raises:
  - {when: {all: [injury, cannot_lift_arm]}, to: today}
lasts: [3mo, 1y]
resources: [ecg_xray]
care: [pain_relief]
advice: ['Avoid lifting overhead, but keep the elbow and hand moving.']
watch: [You cannot lift the arm at all after an injury., The arm goes numb or cold.]
