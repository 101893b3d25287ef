name: Collateral ligament sprain of the knee
lay: Sprained knee
aka: [knee sprain, MCL sprain, medial collateral ligament injury, lateral collateral ligament sprain, twisted knee]
icd10: S83.419A
about: A band at the side of the knee has been stretched. It is sore there, but most people can still walk.
incidence: {3: 5, 16: 450, 35: 300, 60: 150, 85: 60}
female: 0.42
risks: {strenuous_exercise: 2}
requires: [injury]
duration: [2h, 2w]
choices: {onset: [sudden], severity: [moderate, mild]}
opens: [knee_pain, injury, knee_swelling]
findings:
  always: [knee_pain]
  usual: [pain_worse_with_use, injury_twisting]
  0.55: [knee_pain_inner]
  common: [injury_during_sport, knee_swelling, limp, joint_stiffness, injury_direct_blow, joint_pain]
  occasional: [knee_pain_outer, bruising, knee_giving_way, ligament_laxity, knee_pain_on_stairs, injury_fall,
      joint_swelling, injury_sudden_stretch, knee_pain_front]
  0.1: [knee_pain_back, pop_at_onset, joint_effusion]
  rare: [cannot_bear_weight, leg_pain, reduced_mobility, leg_swelling]
  against: [knee_locking, fever, knee_swelling_within_hours, xray_fracture, limb_deformity]
urgency: self_care
raises:
  - {when: {any: [knee_giving_way, knee_locking, pop_at_onset, bony_tenderness]}, to: today}
  - {when: duration >= 2w, to: soon}
lasts: [2w, 8w]
resources: [ecg_xray]
care: [sprain_care, pain_relief]
advice: ['Walk as the pain allows, and avoid twisting.']
watch: ['The knee swells fast, locks or gives way.']
