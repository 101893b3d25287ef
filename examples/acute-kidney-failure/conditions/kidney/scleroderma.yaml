name: Scleroderma renal crisis
lay: Kidney crisis in scleroderma
icd10: M34.89
about: An illness that hardens the skin has narrowed the blood vessels of the kidneys.
incidence: {0: 0.01, 50: 0.8, 80: 0.5}
female: 0.8
duration: [12h, 1w]
opens: [reduced_urine]
findings:
  always: [reduced_urine]
  0.99: [high_blood_pressure_reading]
  0.92: [skin_tightening]
  0.81: [very_high_blood_pressure]
  0.6: [urine_protein, headache]
  0.35: [vision_change, urine_blood, very_high_ldh]
  0.2: [papilloedema, blue_toes]
urgency: emergency
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Take all your medicines with you to show the staff.]
watch: ['You get short of breath, drowsy or muddled.']
