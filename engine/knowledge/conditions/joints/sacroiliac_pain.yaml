name: Sacroiliac joint dysfunction
lay: Sore joint at the back of the pelvis
aka: [sacroiliac joint pain, SI joint dysfunction, sacroiliitis, sacroiliac strain]
icd10: M46.1
about: The joint between the spine and pelvis is sore. It hurts low down on one side.
incidence: {10: 0, 20: 120, 38: 300, 75: 220}
female: 0.65
risks: {pregnant: 3, postpartum: 4, strenuous_exercise: 1.5}
duration: [5d, 1y]
choices: {onset: [days, gradual], severity: [moderate, mild]}
opens: [back_pain, buttock_pain, hip_pain]
findings:
  0.9: [back_pain, back_pain_lower, buttock_pain, thigh_pain, injury_fall]
  usual: [back_pain_worse_movement, leg_pain_one_sided]
  common: [pain_worse_with_use, hip_pain, back_pain_worse_sitting]
  occasional: [back_stiffness, groin_pain, back_pain_down_leg, limp, back_pain_after_lifting, symptoms_recurrent,
      joint_pain, leg_pain, injury, buttock_pain_worse_sitting, back_pain_over_3_months, back_pain_worse_arching]
  0.1: [insomnia, muscle_spasms]
  against: [fever, limb_weakness]
urgency: self_care
raises:
  - {when: duration>=4w, to: soon}
lasts: [2w, 3mo]
care: [keep_moving, pain_relief]
advice: ['Use warmth, and avoid standing on one leg.']
watch: ['You get a fever or leg weakness, or lose bladder control.']
