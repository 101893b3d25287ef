name: Tinea cruris
lay: Jock itch
aka: [groin ringworm, dhobi itch, fungal groin infection]
icd10: B35.6
about: A fungus has caused an itchy rash in the groin and inner thighs.
incidence: {4: 0, 13: 120, 24: 430, 55: 280, 85: 140}
female: 0.2
risks: {obesity: 2, diabetes: 2, strenuous_exercise: 2.5, running_or_jumping_sport: 2, weak_immunity: 1.5}
duration: [5d, 3mo]
choices: {onset: [days, gradual], severity: [mild]}
opens: [rash, itching, genital_itch]
findings:
  always: [rash, rash_groin_folds]
  0.9: [rash_itchy, rash_red]
  usual: [rash_scaly, itching]
  0.6: [rash_sharp_edge]
  common: [rash_ring, rash_spreading, genital_itch]
  0.3: [rash_legs, rash_over_6_weeks]
  occasional: [rash_buttocks, rash_between_toes, rash_painful, rash_recurrent, excessive_sweating, rash_after_heat,
      rash_feet]
  0.1: [rash_peeling, nail_change, dark_patches, rash_bumps, sweating, symptoms_recurrent, anal_itch, rash_dry_cracked]
  against: [fever, rash_blisters, rash_face, rash_arms, rash_widespread]
urgency: self_care
raises:
  - {when: severity = severe, to: soon}
service: pharmacy
lasts: [2w, 5w]
care: [hygiene]
advice: [Keep the area dry and ask a pharmacist about an antifungal cream.]
watch: ['It spreads, or is no better after two weeks.']
