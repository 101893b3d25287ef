name: Pulmonary valve stenosis
lay: A narrow valve between the heart and lungs
aka: [pulmonic stenosis, pulmonary stenosis, congenital pulmonary valve narrowing]
icd10: I37.0
about: The valve that lets blood into the lungs is too narrow.
incidence: {0: 8, 3: 1, 25: 0.3, 70: 0.1}
female: 0.52
risks: {congenital_heart_disease: 25}
duration: [2mo, 4y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [breathlessness, fatigue, reduced_exercise_tolerance]
findings:
  always: [heart_murmur, heart_murmur_ejection_systolic]
  usual: [breathlessness, breathlessness_on_exertion]
  common: [fatigue, reduced_exercise_tolerance, systolic_click]
  occasional: [chest_pain, chest_pain_on_exertion, dizziness, dizziness_on_exertion, palpitations, raised_jvp,
      no_symptoms, lightheaded, swollen_neck_veins]
  rare: [fainting, fainting_on_exertion, leg_swelling, blue_lips, poor_feeding, poor_growth, general_weakness,
      hepatomegaly]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [ecg_xray, scan]
advice: [Avoid hard exercise until you have been checked.]
watch: [You faint or your lips turn blue.]
