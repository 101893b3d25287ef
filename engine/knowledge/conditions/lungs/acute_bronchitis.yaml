name: Acute bronchitis
lay: Chest cold
aka: [bronchitis, chest cold, viral bronchitis, tracheobronchitis]
icd10: J20.9
about: The airways in the chest are inflamed, usually by a virus. The cough often lasts three weeks and seldom needs antibiotics.
incidence: {0: 800, 3: 2500, 15: 2800, 40: 4000, 70: 5000}
female: 0.56
risks: {smoker: 1.8, recent_cold: 3, sick_contact: 1.8, asthma_history: 1.3, recent_sore_throat: 1.6}
duration: [3d, 3w]
choices: {onset: [days], severity: [mild, moderate]}
opens: [cough]
findings:
  0.99: [cough]
  0.95: [coughing_blood_streaks_only]
  usual: [cough_productive, breathlessness_on_exertion]
  common: [sputum_coloured, sputum_clear, fatigue, malaise, runny_nose, blocked_nose, sore_throat, cough_at_night]
  0.4: [chest_pain_pleuritic, chest_pain_central, chest_pain_burning]
  0.3: [wheeze, chest_pain, chest_tightness, cough_fits, cough_dry]
  occasional: [fever, headache, body_aches, breathlessness, hoarse_voice, chills, wheeze_on_auscultation,
      postnasal_drip, chest_pain_tender, sneezing, throat_clearing, itchy_throat, cough_worse_lying,
      runny_nose_thick_coloured, cough_then_vomit]
  0.12: [cough_over_3_weeks, appetite_loss, insomnia]
  0.1: [sputum_increased, cough_with_exercise_or_cold, irritant_triggered, cough_whoop]
  rare: [sweating, general_weakness]
  0.02: [coughing_blood]
  against: [high_fever, rigors, breathlessness_at_rest, breathlessness_severe, crackles_focal, xray_consolidation,
      low_oxygen]
urgency: self_care
raises:
  - {when: {any: [breathlessness, high_fever, weak_immunity, copd_history]}, to: today}
  - {when: {all: [age >= 65y, fever]}, to: today}
  - {when: duration > 3w, to: soon}
service: pharmacy
lasts: [10d, 4w]
care: [cough_care, fluids, rest, fever_care, stop_smoking]
advice: [Rest and keep away from smoke., Green phlegm alone does not mean you need antibiotics.]
watch:
  - You get short of breath or cough up blood.
  - A fever lasts more than three days.
  - The cough lasts more than three weeks.
