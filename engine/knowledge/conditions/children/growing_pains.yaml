name: Benign nocturnal limb pain of childhood
lay: Growing pains
aka: [benign nocturnal limb pains, recurrent limb pain of childhood, idiopathic nocturnal leg pain]
icd10: R29.898
about: Both legs ache in the evening or at night, and are fine by morning. It does no harm.
incidence: {1.5: 0, 4: 1300, 8: 1400, 12: 500, 16: 0}
risks: {strenuous_exercise: 2, running_or_jumping_sport: 1.5}
duration: [1w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [leg_pain]
findings:
  0.98: [leg_pain]
  0.9: [leg_pain_at_night]
  0.88: [leg_pain_both]
  usual: [well_between_symptoms, symptoms_recurrent]
  common: [calf_pain, shin_pain, thigh_pain]
  occasional: [knee_pain, muscle_cramps, insomnia, knee_pain_back]
  0.08: [crying_excessively, foot_pain, arm_pain]
  rare: [headache, abdominal_pain, flexible_joints]
  against: [limp, fever, joint_swelling, leg_pain_one_sided, weight_loss, easy_bruising, joint_stiffness,
      bony_tenderness, fatigue, pallor]
urgency: self_care
raises:
  - {when: {any: [leg_pain_one_sided, joint_swelling, fatigue]}, to: soon}
  - {when: {any: [limp, easy_bruising, fever]}, to: today}
lasts: [3mo, 3y]
care: [pain_relief]
advice: ['Rub the legs gently, or use a warm pack.']
watch: ['There is a limp, swelling, fever or pain in just one leg.']
