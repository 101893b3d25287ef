name: Peyronie's disease
lay: A bend in the penis from scar tissue
aka: [Peyronie disease, induratio penis plastica, penile fibromatosis]
icd10: N48.6
about: A patch of scar makes the penis bend when erect. It is not cancer.
incidence: {16: 0, 30: 12, 55: 80, 80: 35}
female: 0
risks: {diabetes: 2, smoker: 1.4, hypertension: 1.3, family_same_problem: 2, prostate_history: 1.5}
duration: [2mo, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [penile_curvature, penile_lump]
findings:
  0.95: [penile_curvature]
  0.65: [penile_lump]
  common: [erectile_dysfunction, painful_sex]
  occasional: [penile_soreness]
  0.08: [anxiety, low_mood, palm_lump, finger_bent_fixed]
  against: [penile_discharge, genital_sores, fever, dysuria]
urgency: soon
lasts: ongoing
advice: [The pain usually fades with time., A specialist can treat the bend.]
watch: [You feel a snap with sudden pain and swelling.]
