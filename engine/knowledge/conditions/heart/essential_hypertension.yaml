name: Essential hypertension
lay: High blood pressure
aka: [hypertension, primary hypertension, uncontrolled hypertension, raised blood pressure]
icd10: I10
about: Your blood pressure is staying too high. It rarely causes symptoms, but treating it protects the heart and brain.
incidence: {8: 2, 20: 60, 40: 500, 60: 1100, 85: 1000}
female: 0.48
risks: {hypertension: 4, obesity: 2.2, heavy_alcohol: 1.6, diabetes: 1.6, kidney_disease: 2, family_heart_disease: 1.4,
  stopped_medicine: 2}
duration: [2d, 1y]
choices:
  onset: [gradual]
  severity: [mild]
opens: [high_blood_pressure_reading, headache]
findings:
  always: [high_blood_pressure_reading]
  occasional: [headache, dizziness, lightheaded, fatigue, very_high_blood_pressure]
  common: [headache_back_of_head, no_symptoms]
  rare: [nosebleed, palpitations, anxiety, facial_flushing, tinnitus, vision_change, blurred_vision, snoring]
  against: [fever]
urgency: soon
lasts: ongoing
advice: ['Check your pressure twice a day for a week, after sitting quietly.', Cut down on salt and alcohol.]
watch: ['You get chest pain, a bad headache, confusion or changes in sight.']
