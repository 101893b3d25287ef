name: Paget's disease of the nipple
lay: Nipple cancer that looks like eczema
aka: [Paget's disease of the breast, mammary Paget disease, Paget disease of the nipple]
icd10: C50.019
about: This rare breast cancer looks like eczema on one nipple. Creams do not clear it.
incidence: {22: 0, 40: 1, 60: 5, 82: 7}
female: 0.99
risks: {family_breast_ovarian_cancer: 2, cancer_history: 2, steroid_cream: 3}
duration: [6w, 1y]
choices: {onset: [gradual], severity: [mild]}
opens: [nipple_rash, sore_nipples, nipple_discharge]
findings:
  always: [nipple_rash]
  usual: [breast_lump_hard_fixed, breast_pain_one_sided, swollen_glands_armpit, skin_ulcer_not_healing,
      rash_over_6_weeks]
  0.6: [rash_scaly, rash_red, rash_itchy, nipple_discharge_bloody]
  0.42: [sore_nipples, itching, nipple_discharge, rash]
  0.3: [breast_lump, nipple_inversion, rash_weeping, rash_dry_cracked]
  0.12: [breast_redness, breast_pain, swollen_glands, skin_ulcer]
  against: [fever]
urgency: soon
lasts: ongoing
advice: [Ask for a breast clinic visit within two weeks.]
watch: [The breast swells or turns red.]
