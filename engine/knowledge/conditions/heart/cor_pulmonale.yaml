name: Cor pulmonale
lay: Heart strain from lung disease
aka: [pulmonary heart disease, right heart failure from lung disease, chronic cor pulmonale]
icd10: I27.81
about: Long-term lung disease has strained the right side of the heart. Fluid builds up in the legs.
incidence: {25: 0, 50: 5, 75: 40}
female: 0.45
risks: {copd_history: 25, other_lung_disease: 10, smoker: 2.5, ex_smoker: 2, previous_clot: 3, obesity: 1.6}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [breathlessness, leg_swelling, fatigue]
findings:
  always: [breathlessness]
  usual: [breathlessness_on_exertion, breathlessness_progressive, leg_swelling, leg_swelling_both,
      leg_swelling_pitting, fatigue, raised_jvp]
  common: [ankle_swelling, cough, cough_productive, swollen_neck_veins, low_oxygen, hepatomegaly,
      reduced_exercise_tolerance, raised_bnp, cough_over_3_weeks]
  occasional: [blue_lips, wheeze, abdominal_swelling, weight_gain, abdominal_pain, abdominal_pain_right_upper,
      chest_pain, dizziness, palpitations, appetite_loss, breathlessness_lying_flat, breathlessness_at_rest,
      general_weakness, foot_swelling, fast_pulse, fast_breathing, sputum_daily, lightheaded, heart_murmur,
      early_fullness]
  rare: [fainting, finger_clubbing, headache, drowsy, nocturia]
  against: [fever]
urgency: today
lasts: ongoing
resources: [labs, ecg_xray, scan]
advice: [Keep taking your medicines and do not turn up home oxygen yourself.]
watch: ['You are breathless at rest, drowsy or blue.']
