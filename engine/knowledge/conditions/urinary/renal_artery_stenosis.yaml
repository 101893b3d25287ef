name: Renal artery stenosis
lay: A narrowed kidney artery
aka: [renovascular hypertension, renovascular disease, renal fibromuscular dysplasia]
icd10: I70.1
about: An artery to a kidney is narrow. This drives blood pressure up despite medicines.
incidence: {10: 0.1, 30: 1.5, 50: 3, 75: 16}
female: 0.5
risks: {hypertension: 10, peripheral_artery_history: 5, coronary_disease: 3, smoker: 2.5, ace_inhibitor: 2,
    high_cholesterol: 2, diabetes: 1.5}
duration: [3w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [high_blood_pressure_reading, headache]
findings:
  always: [high_blood_pressure_reading]
  common: [very_high_blood_pressure, headache, arterial_bruit, raised_creatinine]
  occasional: [dizziness, fatigue, breathlessness, breathlessness_sudden, leg_swelling, leg_swelling_both,
      low_potassium, no_symptoms, blurred_vision, vision_change, headache_back_of_head, headache_recurrent, lightheaded]
  rare: [flank_pain, tinnitus, tinnitus_pulsing, nosebleed, reduced_urine, nausea, palpitations, chest_pain, nocturia]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs, scan]
advice: [Keep taking your medicines and record your blood pressure.]
watch: ['You get sudden breathlessness, chest pain or a severe headache.']
