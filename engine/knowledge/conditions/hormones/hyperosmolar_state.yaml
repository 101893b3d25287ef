name: Hyperosmolar hyperglycaemic state
lay: Very high sugar with dehydration
aka: [HHS, HONK, hyperosmolar non-ketotic coma, hyperosmolar hyperglycemic syndrome]
icd10: E11.00
about: Blood sugar is extremely high and the body is very dry. It needs fluids in hospital.
incidence: {10: 0, 35: 2, 60: 14, 85: 55}
female: 0.52
risks: {diabetes: 20, steroid_use: 3, diuretic: 2, dementia_history: 2.5, stopped_medicine: 3, frailty: 2}
duration: [2d, 2w]
choices: {onset: [days], severity: [severe]}
opens: [confusion, thirst, drowsy, polyuria, high_blood_sugar]
findings:
  always: [very_high_blood_sugar]
  usual: [high_blood_sugar, thirst, polyuria, confusion, general_weakness, dry_mouth, drowsy, fatigue,
      reduced_skin_turgor, raised_creatinine]
  common: [fast_pulse, urinary_frequency, weight_loss, malaise, nocturia, raised_hba1c]
  occasional: [vision_change, blurred_vision, sunken_eyes, low_blood_pressure_reading, dizziness, nausea, fever,
      reduced_urine, muscle_cramps, hard_to_wake, appetite_loss, lightheaded, cannot_stand, getting_worse_quickly,
      confusion_fluctuating]
  rare: [seizure, vomiting, headache, unresponsive, one_sided_weakness, urinary_incontinence, medicine_run_out]
  against: [fruity_breath, urine_ketones]
urgency: ambulance
lasts: [3d, 2w]
resources: [labs, ecg_xray, iv_fluids, injected_drugs, specialist]
advice: [Sip water if fully awake. Bring your medicines.]
watch: [The person is hard to wake or has a fit.]
