name: Vulval cancer
lay: Cancer of the vulva
aka: [vulvar cancer, vulvar carcinoma, squamous cell carcinoma of vulva]
icd10: C51.9
about: A lump or sore on the vulva that does not heal can be a cancer. Early treatment works best.
incidence: {22: 0, 42: 1.5, 62: 6, 85: 25}
female: 1
risks: {smoker: 2, weak_immunity: 3, previous_sti: 1.8, cervical_screening_missed: 2}
duration: [1mo, 18mo]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [vulval_lump, genital_itch, genital_sores, vulval_soreness]
findings:
  usual: [vulval_lump, genital_itch, swollen_glands_groin, skin_ulcer_not_healing, skin_lump_growing,
      vaginal_bleeding_light]
  common: [vulval_soreness, genital_sores, genital_sores_painful, skin_spot_bleeding_crusting,
      swollen_glands_hard_fixed]
  0.3: [vaginal_bleeding, vulval_white_patches]
  occasional: [dysuria, swollen_glands, skin_ulcer, vaginal_discharge, painful_sex, genital_sores_painless]
  0.1: [groin_lump, weight_loss, skin_spot, genital_warts, itching, skin_lump, slow_healing, groin_pain]
urgency: soon
lasts: ongoing
advice: [Ask a doctor to look at it this week.]
watch: ['It bleeds heavily, or you cannot pass urine.']
