name: Molluscum contagiosum
lay: Small dimpled bumps
aka: [molluscum, water warts, mollusca]
icd10: B08.1
about: A virus has made small shiny bumps with a dimple. They go by themselves, slowly.
incidence: {0: 200, 3: 1500, 7: 1400, 13: 220, 25: 90, 55: 10}
female: 0.5
risks: {eczema_history: 2, swimming: 2, nursery_or_school: 1.6, hiv: 8, sick_contact: 1.6, weak_immunity: 3,
    new_sexual_partner: 2}
duration: [2w, 9mo]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_spot, rash, skin_lump]
findings:
  always: [rash_bumps]
  0.9: [skin_spot_dimpled]
  usual: [skin_spot]
  0.6: [rash, skin_spot_pearly, rash_trunk]
  common: [rash_spreading, rash_arms, rash_over_6_weeks]
  0.3: [rash_legs, rash_groin_folds, rash_creases, rash_itchy, skin_lump]
  occasional: [rash_face, rash_lines_or_clusters, itching, well_between_symptoms, rash_red, rash_neck, skin_spot_warty]
  0.1: [genital_warts, rash_buttocks, rash_eyelids, dry_skin]
  against: [fever, rash_painful]
urgency: self_care
lasts: [6mo, 18mo]
care: [hygiene]
advice: [Do not squeeze them or share towels.]
watch: ['The skin turns hot and sore, or bumps are near an eye.']
