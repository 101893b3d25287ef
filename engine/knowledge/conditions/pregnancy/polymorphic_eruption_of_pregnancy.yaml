name: Polymorphic eruption of pregnancy
lay: An itchy rash of late pregnancy
aka: [PUPPP, pruritic urticarial papules and plaques of pregnancy, toxaemic rash of pregnancy]
icd10: O26.86
about: An itchy rash starts in the stretch marks late in pregnancy. It is harmless and clears after the birth.
incidence: {11: 0, 16: 6, 24: 28, 32: 36, 41: 9, 48: 0.3, 55: 0}
female: 1
risks: {pregnant: 100, pregnancy_over_20_weeks: 10000, postpartum: 600, postmenopausal: 0.001, pregnancy_early: 2,
    pregnancy_multiple: 500, previous_childbirth: 0.4}
duration: [2d, 3w]
choices: {onset: [days], severity: [moderate]}
opens: [rash, itching]
findings:
  always: [rash, rash_itchy, rash_trunk]
  usual: [itching, rash_red, rash_bumps, rash_in_stretch_marks]
  common: [rash_hives, rash_legs, rash_spreading]
  occasional: [rash_arms, purple_stretch_marks, insomnia, itching_at_night, rash_widespread, rash_buttocks]
  rare: [rash_blisters]
  against: [fever, rash_face, rash_palms_soles, itching_palms_soles, jaundice]
urgency: soon
raises:
  - {when: {any: [itching_palms_soles, rash_blisters, fever]}, to: today}
service: maternity
lasts: [2w, 6w]
care: [moisturiser]
advice: [Keep cool and wear loose cotton., Show the rash to your midwife.]
watch: ['It blisters, or your palms and soles itch.']
