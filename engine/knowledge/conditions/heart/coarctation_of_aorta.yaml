name: Coarctation of the aorta
lay: A narrowed main artery
aka: [aortic coarctation, congenital aortic narrowing, postductal coarctation]
icd10: Q25.1
about: The main artery has been narrow since birth. Pressure is high in the arms and low in the legs.
incidence: {0.5: 2, 10: 0.8, 30: 0.4, 65: 0.03}
female: 0.38
risks: {hypertension: 8, congenital_heart_disease: 8, heart_valve_disease: 4}
duration: [4w, 5y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [high_blood_pressure_reading, headache, leg_pain, nosebleed, breathlessness]
findings:
  usual: [high_blood_pressure_reading, pulse_deficit, heart_murmur, heart_murmur_ejection_systolic,
      leg_pain_on_walking_eased_by_rest, leg_pain_both, leg_weakness]
  common: [headache, headache_recurrent, leg_pain, cold_hands_feet, absent_foot_pulses]
  occasional: [nosebleed, fatigue, breathlessness, breathlessness_on_exertion, reduced_exercise_tolerance, dizziness,
      muscle_cramps, chest_pain, very_high_blood_pressure, calf_pain, thigh_pain]
  rare: [poor_feeding, poor_growth, tinnitus, palpitations, limb_weakness, no_symptoms, fainting]
urgency: soon
raises:
  - {when: age < 1y, to: emergency}
lasts: [1mo, 6mo]
resources: [ecg_xray, scan]
advice: [Avoid heavy lifting until you have been checked.]
watch: [You get sudden chest pain or a severe headache.]
