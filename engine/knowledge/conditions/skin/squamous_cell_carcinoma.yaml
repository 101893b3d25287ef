name: Cutaneous squamous cell carcinoma
lay: Scaly skin cancer
aka: [squamous cell carcinoma of the skin, squamous cell carcinoma, scc, keratoacanthoma]
icd10: C44.92
about: This skin cancer makes a firm, crusty lump or sore. Early removal usually cures it.
incidence: {22: 0, 45: 12, 65: 110, 85: 480}
female: 0.36
risks: {sun_damage_history: 5, fair_skin: 3, skin_cancer_history: 6, organ_transplant: 30, sun_exposure: 1.8,
    smoker: 1.5, weak_immunity: 3, radiation_exposure: 2}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [skin_spot, skin_lump, skin_ulcer]
findings:
  0.9: [skin_spot, skin_ulcer_not_healing, skin_lump_growing]
  usual: [skin_spot_rough_scaly, skin_spot_bleeding_crusting, rash_scaly, rash_red, rash_sun_exposed, rash_over_6_weeks]
  0.6: [skin_spot_changing]
  common: [skin_spot_fast_growing, skin_spot_red, skin_spot_bleeds_easily, skin_lump, skin_ulcer, rash_face,
      skin_ulcer_painless]
  0.3: [skin_ulcer_painful, skin_lump_painful_red, rash_scalp, rash_hands, rash_arms, rash_painful]
  occasional: [slow_healing, skin_spot_warty, rash]
  0.1: [hard_skin, itching, skin_spot_irregular, skin_spot_dimpled]
  rare: [swollen_glands]
  against: [skin_spot_unchanged, fever]
urgency: soon
lasts: [1mo, 4mo]
advice: [Ask for a skin check this week.]
watch: ['It bleeds heavily, or a gland swells nearby.']
