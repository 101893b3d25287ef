name: Essential hypertension
lay: High blood pressure
aka: [hypertension, primary hypertension, uncontrolled hypertension, raised blood pressure]
icd10: I10
about: Your blood pressure is staying too high. It rarely causes symptoms, but treating it protects the heart and brain.
incidence: {8: 2, 20: 60, 40: 500, 60: 1100, 85: 1000}
female: 0.48
risks: {hypertension: 4, obesity: 2.2, heavy_alcohol: 1.6, diabetes: 1.6, kidney_disease: 2,
    family_heart_disease: 1.4, stopped_medicine: 2, high_cholesterol: 1.5, smoker: 1.2, recent_stress: 1.4,
    nsaid_use: 1.3, family_stroke: 1.3, family_same_problem: 1.8}
duration: [2d, 1y]
choices: {onset: [gradual], severity: [mild]}
opens: [high_blood_pressure_reading, headache]
findings:
  always: [high_blood_pressure_reading]
  common: [headache_back_of_head, no_symptoms]
  occasional: [headache, dizziness, lightheaded, fatigue, very_high_blood_pressure, headache_throbbing,
      headache_both_sides, headache_recurrent, headache_worse_lying_or_morning]
  rare: [nosebleed, palpitations, anxiety, facial_flushing, tinnitus, vision_change, blurred_vision, snoring]
  against: [fever, papilloedema]
urgency: soon
raises:
  - {when: pregnant, to: today}
lasts: ongoing
advice: ['Check your pressure twice a day for a week, after sitting quietly.', Cut down on salt and alcohol.]
watch: ['You get chest pain, a bad headache, confusion or changes in sight.']
