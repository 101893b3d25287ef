name: Gynaecomastia
lay: Breast growth in boys and men
aka: [gynecomastia, pubertal gynaecomastia, male breast enlargement]
icd10: N62
about: Breast tissue has grown because of a shift in hormones. It is common in puberty and with some medicines.
incidence: {0: 60, 6: 3, 13: 500, 19: 120, 40: 50, 70: 160}
female: 0
risks: {anabolic_steroid_use: 12, liver_disease: 4, diuretic: 3, obesity: 2, antipsychotic_use: 3, cannabis_use: 1.6,
    digoxin: 2, prostate_history: 2, new_medicine: 2, heavy_alcohol: 2, kidney_disease: 2, gender_hormones: 10,
    calcium_blocker: 1.4, acid_suppressant: 1.3}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [mild]}
opens: [male_breast_growth, breast_lump, breast_swelling, breast_pain]
findings:
  0.95: [male_breast_growth]
  usual: [breast_swelling_both]
  common: [breast_swelling, breast_lump, breast_lump_tender, breast_lump_smooth_mobile, breast_pain]
  occasional: [sore_nipples, breast_pain_one_sided]
  0.07: [low_libido, erectile_dysfunction, small_testicles, weight_gain, anxiety]
  against: [breast_lump_hard_fixed, breast_skin_dimpling, nipple_discharge, fever]
urgency: soon
lasts: [6mo, 2y]
advice: [Take a list of your medicines and supplements to the doctor.]
watch: [You find a hard lump in the breast or a testicle.]
