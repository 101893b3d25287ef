name: Renal cortical necrosis
lay: Death of the outer kidney
icd10: N17.1
about: The outer layer of the kidneys has lost its blood supply. It may not heal.
incidence: {0: 1, 28: 3, 60: 1}
female: 0.75
risks: {birth_complication: 250, prolonged_shock: 15}
duration: [12h, 1w]
opens: [reduced_urine]
findings:
  always: [reduced_urine]
  0.85: [anuria, urine_blood, urine_protein]
  0.7: [clotting_disturbed, very_high_ldh]
  0.45: [flank_pain, blood_in_urine]
  0.2: [granular_casts, fever]
urgency: emergency
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Take all your medicines with you to show the staff.]
watch: ['You get short of breath, drowsy or muddled.']
