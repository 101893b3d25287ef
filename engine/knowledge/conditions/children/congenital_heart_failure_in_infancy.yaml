name: Ventricular septal defect with heart failure
lay: A hole in the heart that tires a baby
aka: [ventricular septal defect, VSD, acyanotic congenital heart disease, infant heart failure]
icd10: Q21.0
about: A heart fault from birth sends too much blood to the lungs. The baby tires and sweats with feeds.
incidence: {0: 260, 0.13: 460, 0.4: 64, 1: 5.4, 4: 0.45, 12: 0}
risks: {congenital_heart_disease: 30, born_premature: 2.5}
duration: [4d, 2mo]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [poor_feeding, fast_breathing, poor_growth, breathlessness, sweaty_breathless_feeding]
findings:
  0.88: [poor_feeding, sweaty_breathless_feeding, heart_murmur]
  usual: [poor_growth, fast_breathing, heart_murmur_pansystolic]
  common: [breathlessness, sweating, fast_pulse, fatigue, hepatomegaly, breathlessness_on_exertion]
  occasional: [irritable_child, pallor, chest_indrawing, cough, frequent_infections, wheeze, symptoms_since_birth]
  0.1: [crackles, vomiting, nasal_flaring, weight_loss, excessive_sweating, bounding_pulse]
  0.08: [less_responsive_child, puffy_eyes_both, eyelid_swelling, reduced_urine, cold_hands_feet]
  against: [fever]
urgency: emergency
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Hold the baby upright and offer small feeds.]
watch: ['The baby turns blue or grey, or struggles to breathe.']
