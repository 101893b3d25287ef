name: Acromioclavicular joint separation
lay: A separated shoulder
aka: [AC joint sprain, shoulder separation, acromioclavicular joint injury]
icd10: S43.109A
about: A fall has torn the bands that join the collarbone to the shoulder.
incidence: {6: 0, 22: 70, 45: 30, 80: 8}
female: 0.15
requires: [injury]
duration: [1h, 1w]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [shoulder_pain, collarbone_pain]
findings:
  always: [shoulder_pain]
  usual: [shoulder_pain_top, shoulder_pain_on_raising_arm, bony_tenderness, injury_fall]
  common: [injury_during_sport, collarbone_pain, joint_swelling, pain_worse_with_use, injury_direct_blow]
  occasional: [limb_deformity, bruising, cannot_lift_arm, shoulder_pain_at_night, shoulder_stiffness, pop_at_onset,
      arm_pain, not_using_limb, skin_lump]
  rare: [neck_pain, injury_road_accident]
  against: [numbness]
urgency: today
lasts: [3w, 3mo]
resources: [ecg_xray]
care: [pain_relief]
advice: [Rest the arm in a sling and use ice wrapped in a towel.]
watch: ['The hand goes numb or cold, or breathing hurts.']
