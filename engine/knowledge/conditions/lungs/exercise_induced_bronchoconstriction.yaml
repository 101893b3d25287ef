name: Exercise-induced bronchoconstriction
lay: Wheeze brought on by exercise
aka: [exercise-induced asthma, exercise-induced bronchospasm, EIB]
icd10: J45.990
about: The airways tighten during or just after exercise, most of all in cold air.
incidence: {3: 0, 8: 150, 16: 250, 35: 70, 65: 10}
female: 0.5
risks: {atopy: 2.5, asthma_history: 3, strenuous_exercise: 5, family_atopy: 1.8, running_or_jumping_sport: 2,
    swimming: 1.5}
duration: [2w, 2y]
choices: {onset: [sudden, gradual], severity: [mild, moderate]}
opens: [breathlessness, wheeze, cough, chest_tightness]
findings:
  always: [breathlessness_on_exertion, wheeze_with_exercise]
  0.85: [cough_with_exercise_or_cold]
  usual: [breathlessness, cough, wheeze, chest_tightness, breathlessness_episodic, symptoms_recurrent,
      wheeze_recurrent, cough_dry]
  common: [reduced_exercise_tolerance, chest_pain_on_exertion, inhaler_helps]
  occasional: [fatigue, chest_pain, symptoms_seasonal, cold_exposure, low_peak_flow, chest_pain_eased_by_rest,
      irritant_triggered, allergy_triggered, well_between_symptoms]
  against: [fever, breathlessness_at_rest, cough_at_night, fainting]
urgency: soon
lasts: ongoing
advice: ['Warm up slowly, and cover your mouth in cold air.']
watch: ['The wheeze does not settle with rest, or you faint.']
