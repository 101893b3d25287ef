name: Dehydration
lay: Not enough fluid
aka: [mild dehydration, volume depletion, hypovolaemia from fluid loss]
icd10: E86.0
about: Your body has lost more fluid than it has taken in. Drinking usually puts it right.
incidence: {0: 200, 10: 200, 30: 300, 65: 350, 88: 1200}
female: 0.53
risks: {low_fluid_intake: 15, strenuous_exercise: 3, diuretic: 2, recent_gastroenteritis: 4, frailty: 2,
    dementia_history: 2, recent_binge_drinking: 2.5}
duration: [4h, 3d]
choices: {onset: [hours, days], severity: [mild, moderate]}
opens: [thirst, dizziness, dark_urine, dry_mouth, headache]
findings:
  usual: [thirst, dry_mouth, dark_urine, dizziness, lightheaded, lightheaded_on_standing, fatigue,
      fainting_on_standing, fainting_quick_recovery]
  common: [reduced_urine, headache, heat_exposure, general_weakness]
  occasional: [muscle_cramps, fast_pulse, nausea, sunken_eyes, constipation, postural_drop, reduced_skin_turgor,
      cracked_lips, poor_concentration, malaise, dry_skin, low_blood_pressure_reading]
  rare: [fainting, vomiting, diarrhoea, palpitations, confusion, no_tears, irritability, sweating, appetite_loss,
      raised_creatinine]
  against: [polyuria, fever]
urgency: self_care
raises:
  - {when: {any: [age >= 75y, age < 2y, sunken_eyes, fainting, kidney_disease, diabetes]}, to: today}
lasts: [4h, 2d]
resources: [labs, iv_fluids]
care: [rehydration]
advice: [Rest somewhere cool and sip drinks often.]
watch: ['You pass no urine for 12 hours, or become drowsy.']
