name: Atrial septal defect
lay: Hole between the top heart chambers
aka: [ASD of the heart, secundum atrial septal defect, interatrial shunt]
icd10: Q21.10
about: There is a hole in the wall inside the heart, present from birth. It may cause no trouble until adult life.
incidence: {0: 8, 10: 2, 35: 3, 75: 2}
female: 0.65
risks: {congenital_heart_disease: 20, previous_stroke: 3, family_same_problem: 2}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [mild]}
opens: [breathlessness, fatigue, palpitations]
findings:
  always: [heart_murmur, breathlessness_on_exertion]
  usual: [breathlessness, reduced_exercise_tolerance, heart_murmur_ejection_systolic, leg_swelling_both]
  common: [fatigue, palpitations]
  occasional: [frequent_infections, palpitations_irregular, breathlessness_progressive, leg_swelling,
      ecg_atrial_fibrillation, no_symptoms, palpitations_skipped_beats, palpitations_on_exertion]
  rare: [poor_growth, dizziness, chest_pain, fainting, raised_jvp, cough, poor_feeding, symptoms_since_birth, blue_lips]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [ecg_xray, scan, specialist]
advice: [Stay gently active until you have had a heart scan.]
watch: ['You faint, turn blue, or go weak on one side.']
