name: Alport syndrome
lay: Inherited kidney disease with hearing loss
aka: [hereditary nephritis, Alport's syndrome, familial nephritis with deafness]
icd10: Q87.81
about: An inherited fault in the kidney's filters leaks blood into the urine. Hearing and sight can suffer too.
incidence: {1: 0.3, 12: 0.9, 30: 0.3, 65: 0.03}
female: 0.35
risks: {family_kidney_disease: 40, family_same_problem: 6, recent_cold: 2}
duration: [4w, 6y]
choices: {onset: [gradual], severity: [mild]}
opens: [blood_in_urine, hearing_loss, cola_urine]
findings:
  always: [urine_blood]
  usual: [blood_in_urine, blood_in_urine_painless, hearing_loss, hearing_loss_gradual, urine_protein]
  common: [symptoms_recurrent, high_blood_pressure_reading]
  occasional: [vision_change, blurred_vision, cola_urine, frothy_urine, leg_swelling, leg_swelling_both, fatigue,
      raised_creatinine, dark_urine]
  rare: [eyelid_swelling, tinnitus, headache, ankle_swelling, nocturia]
  against: [dysuria, fever]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Tell the doctor about relatives with kidney trouble or deafness.]
watch: [You swell up or pass little urine.]
