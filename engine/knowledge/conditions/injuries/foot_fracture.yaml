name: Foot fracture
lay: Broken foot
aka: [metatarsal fracture, Jones fracture, calcaneal fracture, Lisfranc injury]
icd10: S92.909A
about: A bone in the middle of the foot or the heel is broken. It needs an X-ray and often a boot.
incidence: {1: 10, 12: 170, 30: 130, 60: 140, 85: 100}
female: 0.55
risks: {osteoporosis_history: 2}
requires: [injury]
duration: [30min, 4d]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [foot_pain, injury, foot_swelling, cannot_bear_weight]
findings:
  always: [foot_pain, xray_fracture]
  0.9: [ankle_swelling, numbness_feet, leg_swelling_one_sided_at_bite_or_knock]
  0.88: [foot_swelling, bony_tenderness]
  usual: [bruising, limp, pain_worse_with_use, cannot_bear_weight, foot_pain_midfoot]
  0.7: [leg_swelling_one_sided]
  common: [injury_twisting, forefoot_pain, limb_pain_severe, injury_fall]
  occasional: [injury_crush, injury_direct_blow, injury_during_sport, heel_pain, pop_at_onset, ankle_pain,
      leg_swelling, injury_sudden_stretch, reduced_mobility, joint_pain]
  rare: [limb_deformity, wound, toe_pain, numbness, injury_stubbed_or_jammed, injury_road_accident,
      injury_high_energy, big_toe_pain]
  against: [fever]
urgency: today
raises:
  - {when: {any: [wound, numbness]}, to: emergency}
lasts: [6w, 3mo]
resources: [ecg_xray]
care: [sprain_care, pain_relief]
advice: ['Keep weight off the foot, and raise it.']
watch: ['The toes go cold or numb, or the pain keeps rising.']
