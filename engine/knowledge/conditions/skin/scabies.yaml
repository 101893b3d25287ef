name: Scabies
lay: Scabies
aka: [scabies infestation, itch mite infestation, sarcoptic mange]
icd10: B86
about: Tiny mites have burrowed into the skin and make it very itchy. It spreads by close contact and needs treating.
incidence: {0: 250, 8: 350, 20: 500, 45: 170, 70: 120, 88: 300}
risks: {household_itching: 25, crowded_living: 4, new_sexual_partner: 2, nursery_or_school: 1.5, sick_contact: 2,
    weak_immunity: 2}
duration: [5d, 2mo]
choices: {onset: [days, gradual], severity: [moderate, mild]}
opens: [itching, rash]
findings:
  always: [itching]
  0.93: [rash, rash_itchy]
  0.85: [itching_at_night]
  usual: [rash_bumps, rash_red]
  0.62: [rash_finger_webs, rash_hands]
  common: [rash_arms, rash_trunk, itching_all_over, rash_spreading, rash_began_wrists_ankles]
  0.3: [rash_groin_folds, rash_widespread, insomnia, rash_legs]
  occasional: [rash_winding_track, rash_buttocks, rash_lines_or_clusters, rash_over_6_weeks, itching_after_bath]
  0.15: [genital_itch, rash_feet, rash_blisters, rash_scaly, rash_weeping, rash_elbows_knees]
  0.06: [rash_pustules, rash_palms_soles, rash_face, rash_creases, rash_golden_crust, rash_dry_cracked, nipple_rash,
      penile_lump]
  against: [fever, rash_comes_and_goes]
varies:
  - when: age < 2y
    findings:
      common: [rash_palms_soles, irritable_child, rash_feet]
      occasional: [rash_face, rash_scalp, rash_pustules]
urgency: soon
raises:
  - {when: {any: [fever, rash_hot_swollen_area]}, to: today}
service: pharmacy
lasts: [2w, 6w]
advice:
  - Ask a pharmacist or doctor about treatment, which everyone at home needs on the same day.
  - Wash bedding, towels and clothes on a hot wash.
watch: ['The skin turns hot or painful, or forms thick crusts.', You still itch four weeks after treatment.]
