name: Nephrotic syndrome
lay: Kidneys leaking protein
aka: [minimal change disease, nephrosis, membranous nephropathy, focal segmental glomerulosclerosis]
icd10: N04.9
about: The kidneys leak protein into the urine. The eyes, legs and belly swell with fluid.
incidence: {0: 1, 3: 10, 12: 3, 35: 4, 70: 8}
female: 0.4
risks: {diabetes: 3, autoimmune_history: 4, recent_cold: 2, nsaid_use: 1.6, kidney_disease: 6, hiv: 3, atopy: 1.5}
duration: [4d, 2mo]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [leg_swelling, eyelid_swelling, frothy_urine, general_swelling, face_swelling]
findings:
  always: [urine_protein]
  0.88: [leg_swelling, leg_swelling_both, leg_swelling_pitting, puffy_eyes_both]
  0.7: [frothy_urine, eyelid_swelling, ankle_swelling, weight_gain]
  common: [face_swelling, general_swelling, fatigue, abdominal_swelling, foot_swelling, breathlessness_on_exertion]
  occasional: [reduced_urine, appetite_loss, scrotal_swelling, breathlessness, hand_swelling, ascites, malaise]
  0.1: [nausea, bloating, diarrhoea, general_weakness, raised_creatinine, xray_effusion]
  0.08: [abdominal_pain, pallor, frequent_infections, high_blood_pressure_reading, irritable_child]
  0.07: [cough]
  rare: [dizziness]
  against: [cola_urine, itchy_eyes, fever]
urgency: today
raises:
  - {when: {any: [fever, breathlessness]}, to: emergency}
lasts: [4w, 6mo]
resources: [labs, specialist]
advice: [Take a urine sample with you., Cut down on salt.]
watch: ['You get a fever, belly pain, breathlessness or one painful leg.']
