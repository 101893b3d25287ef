name: Ankle fracture
lay: Broken ankle
aka: [broken ankle, fractured ankle, malleolar fracture, lateral malleolus fracture, distal fibula fracture]
icd10: S82.899A
about: A bone at the ankle may be broken. It needs an X-ray, and often a boot or cast.
incidence: {1: 0, 4: 30, 13: 190, 30: 120, 60: 190, 85: 170}
female: 0.55
risks: {osteoporosis_history: 1.8, obesity: 1.5}
requires: [injury]
duration: [20min, 2d]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [ankle_pain, injury, cannot_bear_weight, ankle_swelling]
findings:
  always: [ankle_pain, xray_fracture]
  0.9: [ankle_swelling]
  0.88: [bony_tenderness, leg_swelling]
  0.85: [leg_pain_one_sided, leg_swelling_one_sided_at_bite_or_knock]
  usual: [cannot_bear_weight, injury_twisting, pain_worse_with_use]
  0.7: [numbness_feet]
  0.6: [bruising, limb_pain_severe, injury_fall, ankle_pain_outer]
  common: [joint_pain, joint_swelling, joint_cannot_move]
  0.4: [leg_swelling_one_sided]
  0.3: [pop_at_onset, limp, foot_swelling, foot_pain, injury_during_sport]
  occasional: [reduced_mobility]
  0.15: [limb_deformity, leg_pain, injury_direct_blow, joint_stiffness, not_using_limb]
  rare: [numbness, wound, injury_road_accident, injury_crush, injury_high_energy, injury_sudden_stretch, shin_pain,
      heel_pain, joint_slipped_out, joint_grinding, nausea]
  against: [leg_swelling_both, fever]
urgency: emergency
raises:
  - {when: {all: [limb_deformity, {any: [wound, numbness]}]}, to: ambulance}
lasts: [6w, 3mo]
resources: [ecg_xray]
care: [pain_relief, no_driving]
advice:
  - Keep your weight off it and raise it on a cushion.
  - Cool it with ice wrapped in a towel, and do not try to straighten it.
watch: ['The foot goes numb, cold or pale.', Bone shows through the skin.]
