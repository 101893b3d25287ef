name: Renal vasculitis
lay: Inflamed blood vessels
icd10: M31.7
about: The body has attacked its own small blood vessels. The skin and lungs can be hurt too.
incidence: {0: 0.3, 40: 2, 75: 7}
female: 0.5
duration: [12h, 1w]
opens: [reduced_urine]
findings:
  always: [reduced_urine]
  0.92: [urine_blood, urine_protein, biopsy_inflamed]
  0.7: [red_cell_casts]
  0.55: [purple_spots, fever]
  0.35: [coughing_blood]
  0.2: [eosinophilia, blood_in_urine, heavy_proteinuria]
urgency: emergency
lasts: [1w, 3mo]
resources: [labs, scan, specialist]
advice: [Take all your medicines with you to show the staff.]
watch: ['You get short of breath, drowsy or muddled.']
