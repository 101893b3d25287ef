name: Hamstring strain
lay: Pulled hamstring
aka: [hamstring tear, hamstring injury, thigh muscle strain, torn hamstring]
icd10: S76.319A
about: A muscle at the back of the thigh is overstretched or partly torn. It often happens in a sprint.
incidence: {5: 0, 17: 380, 32: 300, 55: 90, 85: 15}
female: 0.3
risks: {strenuous_exercise: 8, running_or_jumping_sport: 3}
duration: [2h, 2w]
choices: {onset: [sudden], severity: [moderate, mild]}
opens: [leg_pain, injury, thigh_pain, buttock_pain]
findings:
  always: [leg_pain, thigh_pain]
  0.92: [thigh_pain_back]
  0.9: [knee_pain_back, leg_weakness, leg_pain_one_sided]
  usual: [injury, injury_during_sport, pain_worse_with_use, injury_sudden_stretch]
  common: [limp, muscle_stiffness]
  occasional: [pop_at_onset, bruising, buttock_pain, muscle_spasms, muscle_cramps, knee_pain,
      buttock_pain_worse_sitting, symptoms_recurrent]
  rare: [leg_swelling, cannot_bear_weight, limb_pain_severe, hip_pain, limb_weakness, injury_fall, injury_twisting,
      skin_lump]
  against: [numbness, back_pain, fever]
urgency: self_care
raises:
  - {when: {all: [pop_at_onset, bruising]}, to: today}
  - {when: duration >= 3w, to: soon}
lasts: [1w, 8w]
care: [sprain_care, pain_relief]
advice: ['Walk gently, and build back up to sport slowly.']
watch: ['You cannot walk, or a large bruise appears.']
