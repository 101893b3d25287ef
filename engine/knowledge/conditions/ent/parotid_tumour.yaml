name: Parotid gland tumour
lay: A growth in a saliva gland
aka: [pleomorphic adenoma, Warthin tumour, salivary gland tumour]
icd10: D11.0
about: A slow, painless growth in the saliva gland by the ear. Most are not cancer.
incidence: {8: 0.1, 35: 3, 65: 9}
female: 0.53
risks: {smoker: 2.5, radiation_exposure: 3}
duration: [2mo, 5y]
choices: {onset: [gradual], severity: [mild]}
opens: [salivary_swelling, neck_lump, face_swelling]
findings:
  always: [salivary_swelling]
  common: [neck_lump, face_swelling, face_swelling_one_side, skin_lump, skin_lump_growing]
  occasional: [skin_lump_hard_deep, neck_lump_hard_growing, neck_swelling_under_jaw]
  rare: [ear_fullness, facial_pain, jaw_pain, difficulty_swallowing, face_droop, numbness, swollen_glands, ear_pain]
  against: [fever, salivary_swelling_with_meals, neck_lump_painful]
urgency: soon
lasts: [1mo, 4mo]
resources: [scan, specialist]
advice: [Ask for a scan of the lump.]
watch: [The lump grows fast or your face becomes weak.]
