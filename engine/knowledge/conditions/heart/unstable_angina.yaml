name: Unstable angina
lay: Unstable angina
aka: [crescendo angina, preinfarction angina, rest angina, accelerating angina]
icd10: I20.0
about: A heart artery has suddenly narrowed. Chest pain comes more easily or at rest, and a heart attack may follow.
incidence: {20: 0, 35: 12, 50: 100, 65: 270, 85: 450}
female: 0.38
risks: {coronary_disease: 10, smoker: 2.3, diabetes: 2.2, hypertension: 2, high_cholesterol: 2,
    family_heart_disease: 1.8, obesity: 1.4, peripheral_artery_history: 2.5, ex_smoker: 1.3, kidney_disease: 1.6,
    previous_stroke: 1.6}
duration: [30min, 3w]
choices: {onset: [sudden, days, hours], severity: [moderate, severe]}
opens: [chest_pain, chest_tightness, breathlessness]
findings:
  0.9: [chest_pain]
  usual: [chest_pain_central, chest_pain_pressure, chest_pain_at_rest, chest_pain_on_exertion, chest_tightness]
  0.55: [chest_pain_more_frequent]
  common: [chest_pain_to_arm_or_jaw, breathlessness, breathlessness_on_exertion, sweating, cold_sweat, ecg_ischaemia,
      symptoms_recurrent, chest_pain_over_15_minutes, reduced_exercise_tolerance]
  occasional: [chest_pain_eased_by_rest, chest_pain_severe, chest_pain_sudden, nausea, fatigue, arm_pain, jaw_pain,
      anxiety, dizziness, lightheaded, getting_worse_quickly, chest_pain_at_night, chest_pain_dull,
      chest_pain_one_sided, angina_spray_not_helping]
  0.1: [chest_pain_burning, chest_pain_sharp, chest_pain_to_back]
  0.06: [chest_pain_pleuritic]
  rare: [palpitations, indigestion, shoulder_pain, neck_pain, vomiting, pallor, general_weakness, numbness,
      numbness_arm]
  0.03: [chest_pain_tender]
  against: [fever, raised_troponin]
urgency: ambulance
lasts: [2d, 6w]
resources: [labs, ecg_xray, injected_drugs, specialist]
first_aid: heart_attack
advice: [Stop and sit down. Use your angina spray if you have one.]
watch: ['The pain does not ease, or you collapse.']
