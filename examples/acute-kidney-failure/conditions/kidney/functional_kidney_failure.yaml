name: Functional acute renal failure
lay: Too little blood reaching the kidneys
icd10: R39.2
about: The kidneys are sound, but too little blood reaches them. Fluids often put it right.
incidence: {0: 12, 40: 30, 80: 150}
female: 0.5
risks: {fluid_loss: 25, prolonged_shock: 2, recent_surgery: 3}
duration: [12h, 1w]
opens: [reduced_urine]
findings:
  always: [reduced_urine]
  0.9: [low_urine_sodium, concentrated_urine]
  0.8: [dry_on_examination]
  0.45: [vomiting, diarrhoea]
  0.15: [fever, urine_protein]
  against: [anuria, leg_swelling]
urgency: emergency
lasts: [1d, 1w]
resources: [labs, scan, specialist]
advice: [Take all your medicines with you to show the staff.]
watch: ['You get short of breath, drowsy or muddled.']
