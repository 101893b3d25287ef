name: Bilateral renal infarction
lay: Clots in the kidney arteries
icd10: N28.0
about: Clots have cut off the blood that flows into the kidneys.
incidence: {0: 0.05, 45: 0.5, 80: 3}
female: 0.5
risks: {atrial_fibrillation_history: 35}
duration: [12h, 1w]
opens: [reduced_urine]
findings:
  always: [reduced_urine]
  0.95: [arteriogram_clot, very_high_ldh]
  0.8: [flank_pain, anuria, urine_blood]
  0.6: [high_blood_pressure_reading]
  0.45: [vomiting, urine_protein]
  0.42: [very_high_blood_pressure]
  0.25: [fever, blood_in_urine]
urgency: emergency
lasts: [1w, 3mo]
resources: [labs, scan, specialist]
advice: [Take all your medicines with you to show the staff.]
watch: ['You get short of breath, drowsy or muddled.']
