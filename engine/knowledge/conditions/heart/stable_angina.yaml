name: Stable angina pectoris
lay: Angina
aka: [angina, angina pectoris, exertional angina, coronary artery disease, ischaemic heart disease]
icd10: I20.9
about: Narrowed arteries cannot bring the heart enough blood during effort. This causes chest discomfort that stops with rest.
incidence: {20: 0, 30: 8, 45: 150, 60: 550, 78: 850}
female: 0.42
risks: {coronary_disease: 7, smoker: 2.2, diabetes: 2.2, hypertension: 1.9, high_cholesterol: 2,
    family_heart_disease: 1.8, obesity: 1.4, peripheral_artery_history: 2.5, ex_smoker: 1.4, kidney_disease: 1.5,
    previous_stroke: 1.6}
duration: [1w, 1y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [chest_pain, chest_tightness, jaw_pain, breathlessness]
findings:
  0.93: [chest_pain, chest_pain_on_exertion, chest_pain_eased_by_rest, breathlessness_on_exertion]
  usual: [chest_pain_central, chest_pain_pressure, symptoms_recurrent, lightheaded]
  common: [chest_tightness, chest_pain_to_arm_or_jaw, breathlessness, reduced_exercise_tolerance]
  occasional: [fatigue, arm_pain, chest_pain_one_sided, ecg_ischaemia, breathlessness_episodic, chest_pain_dull,
      symptoms_worse_with_stress]
  0.1: [jaw_pain, shoulder_pain, neck_pain, chest_pain_burning, chest_pain_after_meals, sweating, nausea, dizziness,
      indigestion, chest_pain_more_frequent, cold_exposure]
  rare: [chest_pain_to_back, palpitations, numbness, numbness_arm, throat_tightness]
  0.04: [chest_pain_at_rest, chest_pain_over_15_minutes]
  against: [chest_pain_pleuritic, chest_pain_tender, chest_pain_fleeting, chest_pain_sharp, chest_pain_worse_movement,
      raised_troponin]
urgency: soon
raises:
  - {when: {any: [chest_pain_at_rest, chest_pain_over_15_minutes]}, to: ambulance}
  - {when: chest_pain_more_frequent, to: emergency}
  - {when: no coronary_disease, to: today}
lasts: ongoing
resources: [labs, ecg_xray]
care: [stop_smoking]
advice:
  - Stop and rest when the pain comes, and avoid hard exercise until you are seen.
  - If you have an angina spray, use it as prescribed.
watch:
  - Call an ambulance if the pain comes at rest or lasts more than 10 minutes.
  - The pain comes more often or with less effort.
