name: Asthma
lay: Asthma
aka: [bronchial asthma, chronic asthma, allergic asthma, cough variant asthma, reactive airway disease]
icd10: J45.909
about: The airways are sensitive and narrow from time to time. This causes spells of wheeze, cough and a tight chest.
incidence: {0: 0, 1: 300, 5: 1700, 15: 1100, 40: 700, 75: 500}
female: 0.53
risks: {asthma_history: 10, atopy: 2.5, family_atopy: 2, smoker: 1.2, obesity: 1.4, inhaled_steroid: 2,
    mould_exposure: 1.6, allergen_exposure: 2, recent_cold: 1.4, born_premature: 1.6, eczema_history: 2}
duration: [1w, 3y]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [wheeze, cough, breathlessness, chest_tightness]
findings:
  usual: [wheeze, wheeze_recurrent, cough, cough_dry, cough_at_night, breathlessness, breathlessness_episodic,
      breathlessness_on_exertion, symptoms_recurrent]
  0.6: [chest_tightness, cough_with_exercise_or_cold, cough_over_3_weeks]
  common: [allergy_triggered, wheeze_on_auscultation, low_peak_flow, sputum_clear, inhaler_helps,
      wheeze_with_exercise, irritant_triggered]
  0.3: [cough_fits]
  occasional: [cough_productive, symptoms_seasonal, breathlessness_waking_at_night, reduced_exercise_tolerance,
      fatigue, sneezing, runny_nose, blocked_nose, raised_eosinophils, well_between_symptoms, cough_worse_lying,
      symptoms_worse_with_stress, cough_then_vomit]
  0.1: [chest_pain, insomnia, itchy_eyes]
  rare: [symptoms_better_away_from_work, cold_exposure, itchy_nose, frequent_infections]
  against: [fever, breathlessness_severe, breathlessness_at_rest]
urgency: soon
raises:
  - {when: breathlessness_waking_at_night, to: today}
lasts: ongoing
resources: [injected_drugs]
care: [stop_smoking]
advice:
  - Keep any reliever inhaler with you, and use it as your asthma plan says.
  - Note what sets off your symptoms, and keep away from smoke.
watch:
  - A reliever inhaler does not help, or wears off within four hours.
  - It is hard to walk, talk or sleep because of your breathing.
