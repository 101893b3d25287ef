name: Anti-glomerular basement membrane disease
lay: Goodpasture's syndrome
aka: [Goodpasture syndrome, anti-GBM disease, Goodpasture disease]
icd10: M31.0
about: The immune system attacks the lungs and kidneys, making both bleed.
incidence: {8: 0, 25: 0.2, 45: 0.1, 68: 0.25}
female: 0.42
risks: {smoker: 4, recent_cold: 2}
duration: [4d, 2mo]
choices:
  onset: [days, gradual]
  severity: [moderate, severe]
opens: [coughing_blood, breathlessness, blood_in_urine]
findings:
  always: [urine_blood, autoantibodies_positive]
  usual: [coughing_blood, cough, breathlessness, fatigue, raised_creatinine, urine_protein]
  common: [blood_in_urine, cola_urine, reduced_urine, leg_swelling, leg_swelling_both, pallor, low_haemoglobin, malaise]
  occasional: [fever, nausea, chest_pain, high_blood_pressure_reading, frothy_urine, crackles, weight_loss]
  against: [nasal_crusting, dysuria]
urgency: emergency
lasts: [2mo, 6mo]
resources: [labs, ecg_xray, specialist]
advice: ['Do not smoke, and sit upright if breathless.']
watch: [You cough up a lot of blood or struggle to breathe.]
