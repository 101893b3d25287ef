name: Tinea capitis
lay: Scalp ringworm
aka: [ringworm of the scalp, kerion, fungal scalp infection]
icd10: B35.0
about: A fungus has infected the scalp, leaving flaky bald patches. It needs medicine by mouth.
incidence: {0: 20, 3: 220, 7: 300, 13: 50, 25: 6, 80: 3}
female: 0.42
risks: {nursery_or_school: 2, animal_contact: 2.5, crowded_living: 2.5, household_itching: 3, sick_contact: 1.5}
duration: [1w, 3mo]
choices: {onset: [gradual, days], severity: [mild]}
opens: [hair_loss, rash, itching, dandruff]
findings:
  always: [rash_scalp]
  0.9: [hair_loss_patchy, hair_loss_scaly_scalp, rash_scaly, itching_scalp]
  usual: [hair_loss, rash, rash_itchy]
  0.6: [itching, swollen_glands_neck]
  common: [dandruff, rash_red, rash_ring]
  0.3: [swollen_glands, rash_coin_shaped]
  occasional: [rash_pustules, swollen_glands_behind_ears, rash_over_6_weeks, rash_spreading, rash_sharp_edge]
  0.1: [scalp_tenderness, skin_lump, rash_weeping, rash_painful, rash_golden_crust]
  against: [fever, rash_legs]
urgency: soon
lasts: [6w, 3mo]
care: [hygiene]
advice: ['Do not share combs, hats or pillows.']
watch: ['A soft, painful swelling forms on the scalp.']
