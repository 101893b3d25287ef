name: Wilms tumour
lay: A kidney tumour in a child
aka: [nephroblastoma, Wilms' tumor, childhood kidney cancer]
icd10: C64.9
about: A growth on a kidney makes a young child's belly swell. Most children are cured.
incidence: {0: 1, 1: 1.8, 3: 2.2, 6: 0.8, 11: 0.1, 18: 0}
female: 0.52
duration: [2d, 2mo]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [abdominal_lump, abdominal_swelling, blood_in_urine]
findings:
  0.88: [abdominal_lump]
  usual: [abdominal_swelling, blood_in_urine_painless]
  common: [well_between_symptoms]
  0.3: [abdominal_pain, blood_in_urine, high_blood_pressure_reading, urine_blood]
  occasional: [fever, appetite_loss, weight_loss, fatigue, pallor, constipation]
  0.1: [vomiting, nausea, flank_pain, low_haemoglobin, malaise, irritable_child]
  against: [dysuria]
urgency: today
lasts: [6mo, 1y]
resources: [labs, scan, specialist]
advice: [Do not press on the lump.]
watch: ['The belly suddenly swells or hurts, or the child goes pale.']
