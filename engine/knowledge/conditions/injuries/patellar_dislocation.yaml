name: Patellar dislocation
lay: Dislocated kneecap
aka: [kneecap dislocation, patellar subluxation, patellar instability]
icd10: S83.006A
about: The kneecap has slipped out to the side. It may slide back alone, but the knee still needs checking.
incidence: {5: 0, 15: 110, 25: 35, 45: 6, 75: 1}
female: 0.56
risks: {connective_tissue_disorder: 6, previous_joint_injury: 3}
duration: [15min, 2d]
choices: {onset: [sudden], severity: [severe]}
opens: [knee_pain, injury, knee_giving_way, joint_slipped_out, knee_swelling]
findings:
  always: [knee_pain]
  0.9: [joint_slipped_out]
  0.88: [injury]
  usual: [knee_pain_front, knee_swelling, injury_twisting, pop_at_onset, knee_giving_way, cannot_bear_weight]
  common: [injury_during_sport, joint_cannot_move, limb_pain_severe, symptoms_recurrent, knee_pain_inner, limp,
      joint_effusion, knee_swelling_within_hours, limb_deformity]
  occasional: [injury_direct_blow, injury_fall, flexible_joints, joint_swelling, joint_pain, bruising, knee_locking,
      injury_sudden_stretch, knee_pain_outer, joint_stiffness]
  rare: [leg_pain]
  against: [fever]
urgency: emergency
lasts: [6w, 3mo]
resources: [ecg_xray, procedure]
care: [pain_relief]
advice: ['Support the leg as it lies, and do not force the kneecap back.']
watch: [The foot goes cold or numb.]
