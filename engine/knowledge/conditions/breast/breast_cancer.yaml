name: Breast cancer
lay: Breast cancer
aka: [breast carcinoma, carcinoma of the breast, breast tumour]
icd10: C50.919
about: A growth has formed in the breast. Most breast lumps are not cancer, but finding one early makes treatment work better.
incidence: {16: 0, 25: 2, 35: 25, 50: 85, 70: 130, 85: 190}
female: 0.992
risks: {family_breast_ovarian_cancer: 2.5, cancer_history: 2, oestrogen_use: 1.3, obesity: 1.3, heavy_alcohol: 1.4,
    radiation_exposure: 2, postmenopausal: 1.3, smoker: 1.2}
duration: [1w, 9mo]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [breast_lump, breast_skin_dimpling, nipple_discharge, nipple_inversion]
findings:
  0.9: [swollen_glands_armpit, breast_pain_one_sided]
  0.87: [breast_lump]
  usual: [breast_lump_hard_fixed]
  0.6: [nipple_discharge_bloody, swollen_glands_hard_fixed]
  occasional: [swollen_glands, breast_skin_dimpling]
  0.12: [nipple_inversion, breast_swelling, breast_pain, fatigue]
  0.07: [nipple_discharge, weight_loss, breast_lump_smooth_mobile, breast_lump_tender]
  0.03: [breast_redness, nipple_rash, bone_pain, arm_swelling, back_pain, appetite_loss, skin_ulcer, sore_nipples,
      breathlessness]
  against: [fever, breast_pain_cyclical, nipple_discharge_milky, breast_lump_changes_with_cycle]
urgency: soon
lasts: ongoing
resources: [scan, specialist]
advice:
  - Book the first appointment you can, even if a recent breast scan was normal.
  - Note when you first saw the change.
watch:
  - The breast quickly becomes red, hot or swollen.
  - You get new back pain with weak legs, or become short of breath.
