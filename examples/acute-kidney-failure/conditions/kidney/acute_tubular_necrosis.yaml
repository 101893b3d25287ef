name: Acute tubular necrosis
lay: Damaged kidney tubes
icd10: N17.0
about: The tiny tubes in the kidneys were hurt by poor blood flow or a poison. They often heal in a few weeks.
incidence: {0: 5, 40: 20, 80: 90}
female: 0.45
risks: {prolonged_shock: 16, kidney_toxin: 8, recent_surgery: 8, fluid_loss: 3}
duration: [12h, 1w]
opens: [reduced_urine]
findings:
  always: [reduced_urine]
  0.8: [granular_casts]
  0.6: [urine_protein]
  0.3: [urine_blood, leg_swelling]
  0.15: [vomiting, fever, clotting_disturbed]
  against: [low_urine_sodium, concentrated_urine]
urgency: emergency
lasts: [1w, 3mo]
resources: [labs, scan, specialist]
advice: [Take all your medicines with you to show the staff.]
watch: ['You get short of breath, drowsy or muddled.']
