name: Breast abscess
lay: A pocket of pus in the breast
aka: [lactational breast abscess, subareolar abscess, mammary abscess]
icd10: N61.1
about: Pus has collected in the breast, often after mastitis. It needs draining.
incidence: {11: 0, 19: 15, 30: 55, 48: 20, 70: 4}
female: 0.98
risks: {breastfeeding: 20, postpartum: 6, smoker: 3, diabetes: 2, recent_piercing: 4, recent_antibiotics: 2}
duration: [3d, 2w]
choices: {onset: [days], severity: [severe, moderate]}
opens: [breast_lump, breast_pain, breast_redness, fever]
findings:
  0.94: [breast_lump, breast_lump_tender, breast_pain, breast_pain_one_sided]
  0.85: [breast_redness]
  usual: [swollen_glands_armpit, swollen_glands_tender, skin_lump_painful_red, rash_red, rash_hot_swollen_area]
  0.65: [fever, breast_swelling, malaise, raised_white_cells]
  0.6: [nipple_discharge_thick_green]
  common: [raised_crp_or_esr, skin_lump_pus]
  0.3: [chills, high_fever, nipple_discharge, swollen_glands, fatigue, body_aches, sore_nipples]
  0.12: [skin_lump, rigors, nipple_inversion, getting_worse_quickly, sweating, fast_pulse, nausea, rash, headache]
  against: [breast_pain_cyclical]
urgency: today
raises:
  - {when: {any: [rigors, feels_very_ill]}, to: emergency}
lasts: [1w, 4w]
resources: [labs, scan, specialist, procedure]
care: [pain_relief]
advice: ['If you breastfeed, keep feeding or expressing.', Do not squeeze the lump.]
watch: [The redness spreads or you feel very ill.]
