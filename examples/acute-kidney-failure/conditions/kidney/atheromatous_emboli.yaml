name: Atheromatous emboli
lay: Fatty specks blocking the kidneys
icd10: I75.81
about: Specks of fat have broken off an artery wall and lodged in the kidneys.
incidence: {0: 0.001, 45: 0.2, 75: 6}
female: 0.25
risks: {artery_procedure: 130}
duration: [12h, 1w]
opens: [reduced_urine]
findings:
  always: [reduced_urine]
  0.7: [blue_toes, eosinophilia]
  0.5: [urine_protein, high_blood_pressure_reading]
  0.3: [low_complement, urine_blood, very_high_blood_pressure]
  0.15: [fever, vision_change]
urgency: emergency
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Take all your medicines with you to show the staff.]
watch: ['You get short of breath, drowsy or muddled.']
