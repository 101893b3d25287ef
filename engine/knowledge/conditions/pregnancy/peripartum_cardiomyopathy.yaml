name: Peripartum cardiomyopathy
lay: A weak heart around the time of birth
aka: [postpartum cardiomyopathy, PPCM, pregnancy-associated heart failure]
icd10: O90.3
about: The heart muscle has weakened late in pregnancy or in the months after birth. Fluid builds up in the lungs.
incidence: {11: 0, 16: 0.5, 24: 2.2, 33: 5, 41: 2.5, 48: 0.1, 55: 0}
female: 1
risks: {postpartum: 1500, pregnancy_over_20_weeks: 150, breastfeeding: 8, hypertension: 3, obesity: 1.5,
    postmenopausal: 0.001}
duration: [3d, 6w]
choices: {onset: [days, gradual], severity: [moderate, severe]}
opens: [breathlessness, leg_swelling, fatigue]
findings:
  always: [breathlessness]
  0.88: [leg_swelling_both, raised_bnp]
  usual: [breathlessness_on_exertion, breathlessness_lying_flat, leg_swelling, fatigue, ankle_swelling, crackles,
      crackles_both_bases, cough_dry]
  common: [breathlessness_waking_at_night, breathlessness_progressive, cough, cough_at_night, palpitations,
      fast_pulse, reduced_exercise_tolerance, raised_jvp, third_heart_sound, leg_swelling_pitting, cough_worse_lying]
  occasional: [weight_gain, chest_tightness, chest_pain, dizziness, foot_swelling, breathlessness_at_rest,
      general_weakness, fast_breathing, low_oxygen, heart_murmur, swollen_neck_veins]
  0.08: [abdominal_swelling, wheeze, nocturia]
  against: [fever]
urgency: emergency
lasts: [3mo, 1y]
resources: [labs, ecg_xray, scan, specialist]
care: [no_driving]
advice: ['Sit upright, and ask someone to take you to hospital.']
watch: ['You struggle to breathe, faint or get chest pain.']
