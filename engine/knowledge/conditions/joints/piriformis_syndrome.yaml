name: Piriformis syndrome
lay: Tight buttock muscle pressing on a nerve
aka: [deep gluteal syndrome, wallet neuritis, sciatic nerve entrapment]
icd10: G57.00
about: A muscle deep in the buttock irritates the nerve to the leg. Sitting often makes it worse.
incidence: {11: 0, 22: 60, 42: 130, 75: 50}
female: 0.65
risks: {strenuous_exercise: 3, repetitive_activity: 2, long_journey: 2, running_or_jumping_sport: 2}
duration: [1w, 1y]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [buttock_pain, leg_pain, hip_pain]
findings:
  always: [buttock_pain]
  0.9: [numbness_leg, back_pain_lower]
  0.88: [buttock_pain_worse_sitting]
  usual: [thigh_pain, leg_pain_one_sided, thigh_pain_back]
  0.6: [leg_pain]
  common: [hip_pain, pain_worse_with_use, numbness]
  occasional: [burning_nerve_pain, back_pain_down_leg, limp, muscle_spasms, calf_pain, numbness_feet, back_pain,
      straight_leg_raise_positive, symptoms_recurrent]
  against: [foot_drop, fever]
urgency: self_care
raises:
  - {when: duration >= 4w, to: soon}
lasts: [2w, 3mo]
care: [keep_moving, pain_relief]
advice: ['Stretch the buttock gently, and take breaks from sitting.']
watch: ['Your leg gets weak, or you lose bladder or bowel control.']
