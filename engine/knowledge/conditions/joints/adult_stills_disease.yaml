name: Adult-onset Still's disease
lay: Still's disease in adults
aka: [AOSD, adult Still disease, Wissler-Fanconi syndrome]
icd10: M06.1
about: The immune system causes daily high fevers, sore joints and a pink rash that comes and goes.
incidence: {13: 0, 22: 0.7, 42: 0.5, 80: 0.1}
female: 0.55
duration: [10d, 3mo]
choices: {onset: [days, gradual], severity: [moderate, severe]}
opens: [fever, joint_pain, rash]
findings:
  always: [fever, raised_crp_or_esr]
  usual: [high_fever, fever_comes_in_cycles, fever_over_5_days, joint_pain, joint_pain_several, rash,
      rash_comes_and_goes, rash_trunk, high_ferritin, raised_white_cells, fatigue]
  common: [sore_throat, body_aches, joint_swelling, swollen_glands, fever_prolonged, wrist_pain, knee_pain, rash_flat,
      rash_red, rash_arms, malaise, joint_pain_symmetrical, joint_swelling_several]
  occasional: [splenomegaly, weight_loss, chills, night_sweats, joint_stiffness, raised_liver_enzymes, sweating,
      appetite_loss, hepatomegaly, rash_legs, ankle_pain, rash_bumps, swollen_glands_widespread, itching]
  rare: [chest_pain, abdominal_pain]
  against: [autoantibodies_positive]
urgency: today
lasts: [2mo, 1y]
resources: [labs, specialist]
advice: [Note your temperature and photograph the rash.]
watch: ['You get chest pain, bruising or confusion.']
