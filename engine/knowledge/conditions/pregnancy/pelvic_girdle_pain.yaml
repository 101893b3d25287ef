name: Pregnancy-related pelvic girdle pain
lay: Pelvic joint pain in pregnancy
aka: [symphysis pubis dysfunction, SPD, pelvic girdle pain, PGP]
icd10: O26.719
about: The joints of the pelvis are strained by pregnancy. It does not harm the baby, and physiotherapy helps.
incidence: {11: 0, 16: 60, 24: 330, 32: 500, 41: 140, 48: 4, 55: 0}
female: 1
risks: {pregnant: 450, pregnancy_over_20_weeks: 1800, postpartum: 150, obesity: 1.5, postmenopausal: 0.001,
    previous_childbirth: 1.5, pregnancy_early: 60}
duration: [1w, 3mo]
choices: {onset: [gradual, days], severity: [moderate, mild]}
opens: [groin_pain, hip_pain, back_pain, buttock_pain, pubic_bone_pain]
findings:
  0.9: [back_pain_lower, abdominal_pain_lower]
  usual: [pain_worse_with_use, back_pain_worse_movement, abdominal_pain_worse_movement, abdominal_pain_lower_middle,
      thigh_pain, thigh_pain_inner]
  0.7: [pubic_bone_pain]
  0.6: [groin_pain, back_pain]
  common: [hip_pain, hip_pain_groin]
  0.3: [buttock_pain, abdominal_pain, limp]
  occasional: [pelvic_pressure, perineal_pain, leg_pain, joint_grinding, insomnia, reduced_mobility, joint_pain]
  rare: [painful_sex, tailbone_pain]
  against: [fever, vaginal_bleeding, contractions, dysuria]
urgency: soon
service: maternity
lasts: [1mo, 6mo]
advice: [Keep your knees together when you turn in bed., Ask your midwife about physiotherapy.]
watch: ['You cannot walk, or have bleeding or tightenings.']
