name: Penile cancer
lay: Cancer of the penis
aka: [penile carcinoma, squamous cell carcinoma of the penis, carcinoma of the penis]
icd10: C60.9
about: A growth or sore on the penis does not heal. Early treatment works well.
incidence: {22: 0, 45: 1, 65: 5, 85: 12}
female: 0
risks: {smoker: 3, previous_sti: 2.5, hiv: 5, weak_immunity: 2}
duration: [4w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [penile_lump, genital_sores, penile_soreness]
findings:
  0.9: [swollen_glands_groin]
  usual: [penile_lump, genital_sores_painless, skin_ulcer_not_healing, rash_red]
  0.55: [genital_sores]
  common: [swollen_glands_hard_fixed, skin_spot_bleeding_crusting]
  0.35: [foreskin_tight, penile_discharge, penile_soreness, swollen_glands, skin_ulcer]
  0.12: [groin_lump, weight_loss, genital_itch, genital_warts, fatigue, skin_spot]
  0.08: [dysuria, rash]
urgency: soon
lasts: ongoing
advice: [Ask to be examined within two weeks.]
watch: [It bleeds heavily or you cannot pass urine.]
