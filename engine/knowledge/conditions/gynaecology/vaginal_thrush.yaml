name: Vulvovaginal candidiasis
lay: Vaginal thrush
aka: [vaginal yeast infection, yeast infection, candida vaginitis, vaginal candidiasis, thrush down below]
icd10: B37.31
about: A yeast that normally lives in the vagina has overgrown. It causes itching and a thick white discharge.
incidence: {0: 30, 9: 60, 16: 2500, 27: 5000, 45: 3000, 60: 900, 85: 600}
female: 1
risks: {recent_antibiotics: 4, diabetes: 2.5, pregnant: 2, sglt2_inhibitor: 4, weak_immunity: 2, oestrogen_use: 1.3,
    steroid_use: 1.5}
duration: [1d, 3w]
choices: {onset: [days], severity: [mild, moderate]}
opens: [genital_itch, vaginal_discharge, vulval_soreness]
findings:
  0.92: [genital_itch]
  0.88: [vaginal_discharge_thick_white]
  usual: [vaginal_discharge, vulval_soreness, painful_sex_at_entry, rash_red, rash_itchy]
  common: [rash_groin_folds]
  0.3: [painful_sex, dysuria, itching, itching_at_night]
  occasional: [symptoms_recurrent]
  0.08: [rash, vaginal_dryness]
  against: [vaginal_discharge_fishy, vaginal_discharge_foul, vaginal_discharge_yellow_green, fever, abdominal_pain,
      genital_sores, vaginal_bleeding, urinary_urgency]
urgency: self_care
raises:
  - {when: {any: [pregnant, symptoms_recurrent, diabetes, weak_immunity, age < 16y, age > 60y]}, to: soon}
service: pharmacy
lasts: [3d, 2w]
resources: [labs]
advice:
  - Ask a pharmacist about thrush treatment, and say if it is your first time or you could be pregnant.
  - Wash with plain water and wear loose cotton underwear.
watch: ['You get belly pain, fever, sores or a smelly discharge.', It is no better a week after treatment.]
