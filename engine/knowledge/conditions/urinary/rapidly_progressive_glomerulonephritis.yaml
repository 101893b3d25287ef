name: Rapidly progressive glomerulonephritis
lay: Fast-worsening kidney inflammation
aka: [RPGN, crescentic glomerulonephritis, ANCA-associated glomerulonephritis]
icd10: N01.9
about: The kidney's filters are badly inflamed and can fail within weeks.
incidence: {5: 0.05, 30: 0.4, 70: 2.5}
female: 0.46
risks: {autoimmune_history: 5, recent_cold: 1.5}
duration: [5d, 2mo]
choices: {onset: [days, gradual], severity: [moderate, severe]}
opens: [fatigue, reduced_urine, leg_swelling, blood_in_urine, cola_urine]
findings:
  always: [raised_creatinine, urine_blood]
  usual: [urine_protein, fatigue, reduced_urine, leg_swelling, leg_swelling_both]
  common: [blood_in_urine, blood_in_urine_painless, cola_urine, high_blood_pressure_reading, nausea, appetite_loss,
      malaise, autoantibodies_positive, getting_worse_quickly, leg_swelling_pitting, ankle_swelling]
  occasional: [frothy_urine, face_swelling, fever, joint_pain, weight_loss, breathlessness, vomiting, dark_urine,
      general_weakness, eyelid_swelling, pallor, low_haemoglobin, high_potassium, headache, weight_gain]
  rare: [rash, coughing_blood, flank_pain]
  against: [dysuria]
urgency: emergency
lasts: [2mo, 6mo]
resources: [labs, scan, specialist]
advice: [Bring all your medicines with you.]
watch: [You cough blood or struggle to breathe.]
