name: Rhabdomyolysis
lay: Muscle breakdown that harms the kidneys
aka: [rhabdo, exertional rhabdomyolysis, myoglobinuria, statin-induced rhabdomyolysis]
icd10: M62.82
about: Damaged muscle is leaking into the blood. It turns urine brown and can harm the kidneys.
incidence: {2: 1, 22: 14, 50: 10, 85: 35}
female: 0.3
risks: {strenuous_exercise: 25, statin: 3, stimulant_use: 6, immobility: 4, recent_binge_drinking: 3,
    heavy_alcohol: 2, low_fluid_intake: 2, limb_pressure: 5, new_medicine: 2, antipsychotic_use: 2, epilepsy_history: 2}
duration: [8h, 4d]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [body_aches, cola_urine, dark_urine, general_weakness, leg_pain]
findings:
  always: [raised_ck]
  usual: [body_aches, cola_urine, general_weakness, urine_blood, leg_pain_both, back_pain_lower]
  0.55: [dark_urine, leg_pain, thigh_pain, fatigue]
  common: [proximal_weakness]
  0.3: [limb_weakness, leg_weakness, muscle_stiffness, muscle_cramps, reduced_urine, nausea, malaise, arm_pain,
      raised_creatinine, limb_pain_severe, calf_pain]
  occasional: [raised_liver_enzymes, pain_worse_with_use, shoulder_pain, arm_weakness, fast_pulse]
  0.14: [leg_swelling, arm_swelling, back_pain, vomiting, fever, heat_exposure, high_potassium, blood_in_urine,
      injury, injury_crush, injury_fall]
  0.08: [flank_pain, dizziness, thirst, abdominal_pain, limb_swelling_firm]
  rare: [confusion, palpitations]
urgency: emergency
lasts: [3d, 3w]
resources: [labs, ecg_xray, iv_fluids]
care: [fluids]
advice: [Stop all exercise., Drink water on the way.]
watch: ['You stop passing urine, or a limb becomes tight and numb.']
