name: Renal vein thrombosis
lay: Clots in the kidney veins
icd10: I82.3
about: Clots block the veins that drain the kidneys.
incidence: {0: 1, 10: 0.4, 60: 1}
female: 0.45
risks: {past_proteinuria: 40}
duration: [12h, 1w]
opens: [reduced_urine]
findings:
  always: [reduced_urine]
  0.95: [urine_protein]
  0.85: [heavy_proteinuria, large_kidneys]
  0.7: [flank_pain, leg_swelling, urine_blood]
  0.45: [blood_in_urine, very_high_ldh]
  0.3: [arteriogram_clot]
urgency: emergency
lasts: [1w, 3mo]
resources: [labs, scan, specialist]
advice: [Take all your medicines with you to show the staff.]
watch: ['You get short of breath, drowsy or muddled.']
