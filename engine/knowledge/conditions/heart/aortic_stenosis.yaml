name: Aortic stenosis
lay: Narrowed aortic valve
aka: [aortic valve stenosis, calcific aortic stenosis, aortic valve narrowing]
icd10: I35.0
about: The main valve out of the heart is stiff and narrow. Effort brings on breathlessness, chest pain or fainting.
incidence: {0: 1, 30: 2, 50: 12, 68: 110, 85: 400}
female: 0.43
risks: {heart_valve_disease: 10, congenital_heart_disease: 4, hypertension: 1.6, high_cholesterol: 1.5,
    kidney_disease: 1.6, rheumatic_fever_history: 3, smoker: 1.3, diabetes: 1.3}
duration: [3d, 1y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [breathlessness, fainting, chest_pain, dizziness, fatigue]
findings:
  always: [heart_murmur, breathlessness_on_exertion, heart_murmur_ejection_systolic]
  usual: [breathlessness, reduced_exercise_tolerance, chest_pain_on_exertion, fainting_on_exertion, lightheaded,
      fainting_quick_recovery, dizziness_on_exertion, leg_swelling_both, ankle_swelling, chest_pain_eased_by_rest]
  common: [chest_pain, fatigue, dizziness, fainting, breathlessness_progressive, chest_pain_pressure,
      chest_pain_central, fainting_without_warning]
  occasional: [chest_tightness, palpitations, breathlessness_lying_flat, breathlessness_waking_at_night, leg_swelling,
      symptoms_recurrent, raised_bnp, fainting_recurrent, chest_pain_to_arm_or_jaw, no_symptoms, general_weakness]
  rare: [crackles, recurrent_falls, raised_jvp, cough]
  against: [fever]
urgency: soon
raises:
  - {when: {any: [fainting, chest_pain_at_rest]}, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Avoid hard effort until you have had a heart scan.]
watch: ['You faint, or have chest pain or breathlessness at rest.']
