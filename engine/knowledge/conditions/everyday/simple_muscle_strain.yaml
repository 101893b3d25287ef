name: Simple muscle strain
lay: Pulled muscle
aka: [muscle strain, strained muscle, muscle pull, minor muscle tear]
icd10: T14.8XXA
about: A muscle has been overstretched by a lift, reach or sudden move. It hurts to use and eases with rest.
incidence: {3: 20, 15: 700, 38: 1000, 65: 600, 88: 250}
female: 0.44
risks: {strenuous_exercise: 6, repetitive_activity: 3}
duration: [3h, 10d]
choices: {onset: [sudden, hours], severity: [mild, moderate]}
opens: [arm_pain, leg_pain, shoulder_pain, injury]
findings:
  0.9: [pain_worse_with_use, back_pain_upper]
  0.7: [leg_pain_one_sided]
  0.6: [injury, injury_sudden_stretch]
  0.5: [thigh_pain]
  common: [shoulder_pain_on_raising_arm]
  0.35: [arm_pain, muscle_stiffness, injury_during_sport]
  0.3: [shoulder_pain]
  occasional: [leg_pain, muscle_spasms, body_aches]
  0.1: [injury_twisting, injury_fall]
  0.08: [hip_pain, buttock_pain, muscle_cramps, limp, bruising, back_pain]
  rare: [elbow_pain, arm_swelling, pop_at_onset, limb_weakness, shoulder_stiffness, pain_on_gripping, neck_pain,
      injury_pulled_arm, knee_pain]
  against: [fever, numbness, limb_deformity, cannot_bear_weight, breathlessness, bony_tenderness]
urgency: self_care
raises:
  - {when: {any: [pop_at_onset, limb_weakness, limb_pain_severe]}, to: today}
  - {when: duration >= 3w, to: soon}
lasts: [3d, 4w]
care: [sprain_care, pain_relief]
advice: ['Ease off for two days, then build up gently.']
watch: ['It swells a lot, or you cannot use the limb.']
