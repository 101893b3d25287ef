name: Pyelonephritis
lay: Kidney infection
icd10: N10
about: Germs have spread up into both kidneys.
incidence: {0: 1, 40: 2, 80: 7}
female: 0.7
duration: [12h, 1w]
opens: [reduced_urine]
findings:
  always: [reduced_urine]
  0.95: [pyuria, bacteriuria]
  0.9: [fever]
  0.75: [flank_pain]
  0.55: [burning_urine, urine_protein, urine_blood]
  0.35: [vomiting, large_kidneys]
urgency: emergency
lasts: [1w, 3mo]
resources: [labs, scan, specialist]
advice: [Take all your medicines with you to show the staff.]
watch: ['You get short of breath, drowsy or muddled.']
