name: Acute glomerulonephritis
lay: Inflamed kidney filters
icd10: N00.9
about: The filters in the kidneys are swollen, often a few weeks after an infection.
incidence: {0: 2, 8: 14, 40: 7, 80: 6}
female: 0.4
risks: {recent_sore_throat: 30}
duration: [12h, 1w]
opens: [reduced_urine]
findings:
  always: [reduced_urine]
  0.95: [urine_protein, urine_blood, biopsy_inflamed]
  0.8: [red_cell_casts, low_complement, leg_swelling]
  0.55: [blood_in_urine, heavy_proteinuria, low_urine_sodium]
  0.47: [high_blood_pressure_reading]
  0.26: [very_high_blood_pressure]
  0.25: [headache, large_kidneys, concentrated_urine]
urgency: emergency
lasts: [1w, 3mo]
resources: [labs, scan, specialist]
advice: [Take all your medicines with you to show the staff.]
watch: ['You get short of breath, drowsy or muddled.']
