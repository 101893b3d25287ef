name: Anterior cruciate ligament tear
lay: Torn ligament inside the knee
aka: [ACL tear, ACL rupture, cruciate ligament injury, anterior cruciate ligament injury]
icd10: S83.519A
about: A main band inside the knee has torn. There is often a pop, quick swelling and a knee that gives way.
incidence: {7: 0, 17: 170, 28: 130, 50: 40, 75: 3}
female: 0.45
risks: {strenuous_exercise: 3, running_or_jumping_sport: 3, previous_joint_injury: 2}
requires: [injury]
duration: [1h, 6w]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [knee_pain, knee_swelling, knee_giving_way, injury]
findings:
  always: [knee_pain]
  0.9: [leg_swelling_one_sided, leg_swelling_one_sided_at_bite_or_knock, leg_pain_one_sided]
  0.88: [knee_swelling]
  0.8: [injury_during_sport]
  usual: [pop_at_onset, knee_giving_way, joint_effusion, limp, pain_worse_with_use, knee_swelling_within_hours]
  0.7: [injury_twisting, ligament_laxity]
  common: [cannot_bear_weight, joint_swelling, joint_pain, limb_pain_severe, joint_stiffness]
  occasional: [joint_cannot_move, injury_fall, injury_direct_blow, bruising, knee_pain_outer, knee_pain_on_stairs,
      injury_sudden_stretch, knee_pain_inner, reduced_mobility, joint_slipped_out]
  0.1: [leg_swelling, knee_pain_front, knee_locking]
  rare: [leg_pain, knee_pain_back, injury_road_accident]
  against: [fever, xray_fracture]
urgency: today
lasts: [3mo, 1y]
resources: [ecg_xray]
care: [sprain_care, pain_relief]
advice: ['Stop sport, and keep weight off the leg if it gives way.']
watch: [The foot goes cold or numb., The calf swells.]
