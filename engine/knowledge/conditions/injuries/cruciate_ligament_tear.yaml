name: Anterior cruciate ligament tear
lay: Torn ligament inside the knee
aka: [ACL tear, ACL rupture, cruciate ligament injury, anterior cruciate ligament injury]
icd10: S83.519A
about: A main band inside the knee has torn. There is often a pop, quick swelling and a knee that gives way.
incidence: {7: 0, 17: 170, 28: 130, 50: 40, 75: 3}
female: 0.45
risks: {strenuous_exercise: 3, running_or_jumping_sport: 3}
requires: [injury]
duration: [1h, 3w]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [knee_pain, knee_swelling, knee_giving_way, injury]
findings:
  always: [knee_pain]
  0.88: [knee_swelling, injury_twisting, injury_during_sport, ligament_laxity]
  usual: [pop_at_onset, knee_giving_way, joint_effusion, limp, pain_worse_with_use, knee_swelling_within_hours]
  common: [cannot_bear_weight, joint_swelling, joint_pain, limb_pain_severe, joint_stiffness]
  occasional: [joint_cannot_move, injury_fall, injury_direct_blow, bruising, knee_pain_outer, knee_pain_on_stairs]
  rare: [knee_locking, leg_pain, knee_pain_back]
urgency: today
lasts: [3mo, 1y]
resources: [ecg_xray, specialist]
care: [sprain_care, pain_relief]
advice:
  - "Stop sport, and keep weight off the leg if it gives way."
watch:
  - The foot goes cold or numb.
  - The calf swells.
