name: Pleural effusion
lay: Fluid around the lung
aka: [malignant pleural effusion, hydrothorax, exudative pleural effusion]
icd10: J90
about: Fluid has collected beside a lung and is squashing it. Tests are needed to find out why.
incidence: {0: 1, 25: 5, 55: 40, 80: 180}
female: 0.48
risks: {active_cancer: 8, cancer_history: 3, heart_failure_history: 3, liver_disease: 3, kidney_disease: 2,
    dust_or_asbestos_work: 2, autoimmune_history: 2, tb_contact: 3, asbestos_work: 2, smoker: 1.5}
duration: [5d, 2mo]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [breathlessness, chest_pain, cough]
findings:
  always: [xray_effusion]
  0.88: [breathlessness]
  usual: [breathlessness_on_exertion, breathlessness_progressive, dull_percussion, reduced_breath_sounds, cough_dry,
      chest_pain_one_sided, chest_pain_pleuritic]
  common: [cough, chest_pain, fatigue, breathlessness_lying_flat, reduced_exercise_tolerance, chest_pain_dull]
  occasional: [weight_loss, chest_tightness, appetite_loss, breathlessness_at_rest, chest_pain_sharp, fast_breathing,
      malaise, cough_over_3_weeks, general_weakness]
  rare: [fever, leg_swelling, shoulder_pain, low_oxygen, back_pain, pleural_rub, fast_pulse, sweating]
urgency: today
lasts: [1w, 2mo]
resources: [labs, ecg_xray, scan, procedure]
advice: [Rest propped up on pillows.]
watch: [You are breathless at rest or get a fever.]
