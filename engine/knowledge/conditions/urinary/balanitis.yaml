name: Balanitis
lay: Sore head of the penis
aka: [balanoposthitis, candidal balanitis, penile thrush, posthitis]
icd10: N48.1
about: The head of the penis is inflamed. Soap, thrush or germs under the foreskin can cause it.
incidence: {0: 300, 4: 900, 12: 200, 30: 400, 70: 400}
female: 0
risks: {diabetes: 3.5, sglt2_inhibitor: 4, recent_antibiotics: 2, new_skin_product: 2.5, obesity: 1.5}
duration: [2d, 3w]
choices: {onset: [days], severity: [mild, moderate]}
opens: [penile_soreness, genital_itch]
findings:
  always: [penile_soreness]
  0.6: [genital_itch, rash_red, rash_itchy]
  0.3: [penile_discharge, dysuria, foreskin_tight, rash]
  0.14: [painful_sex, symptoms_recurrent, itching]
  rare: [genital_sores, swollen_glands, swollen_glands_groin]
  against: [fever, testicular_pain]
urgency: soon
lasts: [3d, 2w]
advice:
  - Wash gently with plain water and dry well.
  - Never force a child's foreskin back.
watch:
  - You cannot pass urine or get a fever.
