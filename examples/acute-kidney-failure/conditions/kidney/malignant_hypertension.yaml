name: Malignant hypertension with nephrosclerosis
lay: Kidney harm from very high blood pressure
icd10: I12.9
about: Very high blood pressure has hurt the small blood vessels of the kidneys.
incidence: {0: 0.1, 45: 4, 80: 3}
female: 0.35
risks: {kidney_disease: 3}
duration: [12h, 1w]
opens: [reduced_urine]
findings:
  always: [reduced_urine]
  0.99: [high_blood_pressure_reading, very_high_blood_pressure]
  0.85: [papilloedema, urine_protein]
  0.75: [headache]
  0.55: [vision_change, urine_blood]
  0.25: [small_kidneys, vomiting, heavy_proteinuria]
urgency: emergency
lasts: [1w, 3mo]
resources: [labs, scan, specialist]
advice: [Take all your medicines with you to show the staff.]
watch: ['You get short of breath, drowsy or muddled.']
