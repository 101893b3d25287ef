name: Diabetic nephropathy
lay: Kidney damage from diabetes
aka: [diabetic kidney disease, diabetic glomerulosclerosis, Kimmelstiel-Wilson disease]
icd10: E11.21
about: Years of diabetes have damaged the kidney's filters, so protein leaks into the urine.
incidence: {18: 0, 40: 6, 65: 38, 85: 55}
female: 0.44
risks: {hypertension: 2.5, insulin_or_sulfonylurea: 2, smoker: 1.4}
requires: [diabetes]
duration: [6w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [leg_swelling, frothy_urine, fatigue]
findings:
  always: [urine_protein]
  usual: [leg_swelling, leg_swelling_both, frothy_urine, raised_creatinine, raised_hba1c]
  common: [fatigue, ankle_swelling, leg_swelling_pitting, high_blood_pressure_reading, nocturia, high_blood_sugar]
  occasional: [eyelid_swelling, puffy_eyes_both, weight_gain, nausea, appetite_loss, itching, numbness, numbness_feet,
      blurred_vision, polyuria, vision_change, breathlessness_on_exertion, general_weakness, itching_all_over,
      low_haemoglobin, muscle_cramps_at_night]
  rare: [breathlessness, muscle_cramps, foot_swelling, high_potassium, malaise, pallor, poor_concentration,
      reduced_urine, taste_change, weight_loss]
  against: [blood_in_urine, fever]
urgency: soon
lasts: ongoing
resources: [labs]
advice: ['Ask for blood and urine tests, and avoid anti-inflammatory painkillers.']
watch: [You become breathless or pass little urine.]
