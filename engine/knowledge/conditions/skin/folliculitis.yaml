name: Folliculitis
lay: Infected hair roots
aka: [bacterial folliculitis, hot tub folliculitis, shaving rash, pseudofolliculitis]
icd10: L73.9
about: Hair roots are inflamed, making small spots with pus.
incidence: {0: 40, 10: 160, 25: 550, 55: 280, 85: 120}
female: 0.47
risks: {shaving_or_waxing: 8, swimming: 4, obesity: 1.5, diabetes: 1.5, water_mist_exposure: 10, steroid_cream: 2,
    strenuous_exercise: 1.5}
duration: [2d, 3w]
choices: {onset: [days], severity: [mild]}
opens: [rash, itching, acne_spots]
findings:
  0.9: [rash, rash_bumps, rash_red]
  usual: [rash_around_hairs, rash_pustules, skin_lump_painful_red]
  0.6: [rash_itchy]
  common: [rash_painful, rash_legs]
  0.3: [rash_trunk, itching]
  occasional: [rash_buttocks, rash_face, rash_neck, rash_groin_folds, rash_arms, acne_spots, rash_recurrent,
      rash_spreading, symptoms_recurrent, rash_over_6_weeks]
  0.1: [rash_scalp, skin_lump, rash_after_heat, rash_golden_crust]
  rare: [malaise, fever]
  against: [high_fever, blackheads, rash_palms_soles, rash_hives]
urgency: self_care
raises:
  - {when: duration >= 3w, to: soon}
  - {when: fever, to: today}
service: pharmacy
lasts: [5d, 3w]
care: [hygiene]
advice: [Stop shaving the area and wear loose clothes.]
watch: ['A large painful lump forms, or you get a fever.']
