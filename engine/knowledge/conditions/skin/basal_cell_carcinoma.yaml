name: Basal cell carcinoma
lay: Slow-growing skin cancer
aka: [rodent ulcer, bcc, basal cell cancer, nodular basal cell carcinoma]
icd10: C44.91
about: This common skin cancer grows slowly and almost never spreads. Removal usually cures it.
incidence: {15: 0, 35: 30, 55: 220, 78: 800}
female: 0.44
risks: {sun_damage_history: 4, fair_skin: 3.5, skin_cancer_history: 7, sun_exposure: 1.8, organ_transplant: 6,
    radiation_exposure: 3, weak_immunity: 2}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_spot, skin_lump, skin_ulcer]
findings:
  0.9: [skin_spot, skin_ulcer_not_healing]
  usual: [skin_spot_pearly, skin_ulcer_painless, rash_face, skin_lump_growing, rash_sun_exposed, rash_over_6_weeks]
  0.6: [skin_spot_bleeding_crusting]
  common: [skin_spot_changing, skin_spot_bleeds_easily, visible_small_vessels, rash_red, rash_bumps]
  0.3: [skin_lump, skin_ulcer, skin_spot_red]
  occasional: [slow_healing, skin_spot_dimpled, rash, rash_neck, rash_scaly, rash_trunk, rash_cheeks]
  0.1: [skin_spot_rough_scaly, itching, skin_spot_mole, rash_scalp, skin_spot_irregular]
  against: [fever, skin_spot_fast_growing]
urgency: soon
lasts: [1mo, 4mo]
advice: [Book a skin check and do not pick it.]
watch: [It grows quickly or will not stop bleeding.]
