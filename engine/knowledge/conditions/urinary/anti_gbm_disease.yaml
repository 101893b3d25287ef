name: Anti-glomerular basement membrane disease
lay: An immune attack on the lungs and kidneys
aka: [Goodpasture syndrome, Goodpasture disease, anti-GBM disease, pulmonary-renal syndrome]
icd10: M31.0
about: The immune system attacks tiny blood vessels in the kidneys and lungs. It needs quick hospital treatment.
incidence: {5: 0.01, 25: 0.2, 45: 0.1, 65: 0.3, 85: 0.2}
female: 0.45
risks: {smoker: 3, recent_cold: 2, autoimmune_history: 2}
duration: [4d, 6w]
choices: {onset: [days, gradual], severity: [severe, moderate]}
opens: [coughing_blood, blood_in_urine, breathlessness, dark_urine, fatigue]
findings:
  always: [urine_blood, raised_creatinine, autoantibodies_positive]
  usual: [fatigue, urine_protein, low_haemoglobin, leg_swelling_both, ankle_swelling]
  common: [coughing_blood, cough, breathlessness, breathlessness_progressive, breathlessness_on_exertion,
      blood_in_urine, blood_in_urine_painless, dark_urine, reduced_urine, leg_swelling, pallor, malaise, nausea,
      crackles]
  occasional: [cola_urine, frothy_urine, fever, appetite_loss, weight_loss, vomiting, chest_pain,
      high_blood_pressure_reading, general_weakness, low_oxygen]
  rare: [joint_pain, flank_pain]
urgency: emergency
lasts: [2mo, 1y]
resources: [labs, ecg_xray, injected_drugs, specialist]
advice: [Do not smoke., Take a list of your medicines with you.]
watch: [You cough up more blood., You are short of breath at rest or stop passing urine.]
