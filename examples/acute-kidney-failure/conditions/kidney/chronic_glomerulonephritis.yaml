name: Chronic glomerulonephritis, acute exacerbation
lay: Flare of long-term kidney disease
icd10: N03.9
about: The kidney filters were scarred over years, and have now got worse.
incidence: {0: 0.3, 40: 3, 80: 5}
female: 0.4
risks: {past_proteinuria: 90, kidney_disease: 30}
duration: [12h, 1w]
opens: [reduced_urine]
findings:
  always: [reduced_urine]
  0.95: [urine_protein]
  0.85: [small_kidneys]
  0.65: [heavy_proteinuria, urine_blood, leg_swelling]
  0.55: [high_blood_pressure_reading]
  0.36: [very_high_blood_pressure]
  0.35: [red_cell_casts, biopsy_inflamed]
  0.2: [vomiting]
urgency: emergency
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Take all your medicines with you to show the staff.]
watch: ['You get short of breath, drowsy or muddled.']
