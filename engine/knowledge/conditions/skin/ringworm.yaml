name: Tinea corporis
lay: Ringworm
aka: [ringworm, tinea, dermatophytosis, fungal skin infection]
icd10: B35.4
about: A fungus is growing on the skin, often in a scaly ring. It is not a worm, and creams usually clear it.
incidence: {0: 200, 5: 1000, 15: 850, 35: 500, 80: 280}
female: 0.45
risks: {animal_contact: 2.5, household_itching: 2, nursery_or_school: 1.5, diabetes: 1.5, weak_immunity: 2,
    steroid_cream: 2, sick_contact: 1.5, strenuous_exercise: 1.5}
duration: [4d, 2mo]
choices: {onset: [days, gradual], severity: [mild]}
opens: [rash, itching]
findings:
  always: [rash]
  0.82: [rash_ring, rash_red]
  usual: [rash_itchy, rash_scaly, itching, rash_sharp_edge]
  common: [rash_spreading]
  0.33: [rash_trunk, rash_arms, rash_legs]
  occasional: [rash_groin_folds, rash_dry_cracked, rash_bumps, rash_coin_shaped, rash_oval_patches, rash_over_6_weeks]
  0.1: [rash_face, rash_peeling, rash_recurrent, rash_hands, rash_neck, rash_buttocks, rash_feet,
      rash_began_with_one_patch]
  rare: [rash_scalp, rash_pustules, rash_expanding_bullseye, skin_spot, nail_change, rash_blisters, dry_skin]
  against: [fever, rash_widespread, rash_comes_and_goes]
urgency: self_care
raises:
  - {when: {any: [rash_scalp, hair_loss, weak_immunity, rash_widespread]}, to: soon}
  - {when: tick_bite, to: today}
service: pharmacy
lasts: [2w, 4w]
care: [hygiene]
advice: [Ask a pharmacist about an antifungal cream., 'Keep the skin dry, and do not share towels.']
watch:
  - It spreads to the scalp, or is no better after two weeks of cream.
  - The skin turns hot, swollen or painful.
