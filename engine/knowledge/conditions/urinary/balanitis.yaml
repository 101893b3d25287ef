name: Balanitis
lay: Sore head of the penis
aka: [balanoposthitis, candidal balanitis, penile thrush, posthitis]
icd10: N48.1
about: The head of the penis is inflamed. Soap, thrush or germs under the foreskin can cause it.
incidence: {0: 300, 4: 900, 12: 200, 30: 400, 70: 400}
female: 0
risks: {diabetes: 3.5, sglt2_inhibitor: 4, recent_antibiotics: 2, new_skin_product: 2.5, obesity: 1.5,
    new_sexual_partner: 1.5, psoriasis_history: 1.5, eczema_history: 1.3}
duration: [2d, 3w]
choices: {onset: [days], severity: [mild, moderate]}
opens: [penile_soreness, genital_itch, penile_discharge]
findings:
  always: [penile_soreness]
  usual: [swollen_glands_groin]
  0.6: [genital_itch, rash_red, rash_itchy]
  common: [genital_sores_painful]
  0.3: [penile_discharge, dysuria, foreskin_tight, rash, rash_groin_folds, rash_painful]
  0.14: [painful_sex, symptoms_recurrent, itching]
  0.1: [rash_bumps, rash_scaly]
  rare: [genital_sores, swollen_glands]
  against: [fever, testicular_pain]
urgency: soon
lasts: [3d, 2w]
advice: [Wash gently with plain water and dry well., Never force a child's foreskin back.]
watch: [You cannot pass urine or get a fever.]
