name: Restrictive cardiomyopathy
lay: Stiff heart muscle
aka: [infiltrative cardiomyopathy, restrictive heart muscle disease, idiopathic restrictive cardiomyopathy]
icd10: I42.5
about: The heart muscle is stiff and cannot fill well. Fluid backs up in the legs and belly.
incidence: {0: 0.05, 40: 0.3, 78: 3}
female: 0.45
risks: {radiation_exposure: 6, cancer_history: 2, autoimmune_history: 2, inherited_metabolic_disorder: 6}
duration: [4w, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [breathlessness, fatigue, leg_swelling, abdominal_swelling]
findings:
  always: [breathlessness]
  usual: [breathlessness_on_exertion, fatigue, leg_swelling, leg_swelling_both, raised_jvp, raised_bnp,
      reduced_exercise_tolerance, crackles_both_bases]
  common: [breathlessness_progressive, breathlessness_lying_flat, leg_swelling_pitting, ankle_swelling,
      abdominal_swelling, hepatomegaly]
  occasional: [swollen_neck_veins, palpitations, breathlessness_waking_at_night, ascites, dizziness, weight_gain,
      appetite_loss, general_weakness, cough_at_night, cough_dry, cough_productive, cough_worse_lying, crackles,
      heart_murmur_pansystolic, sputum_clear, abdominal_pain]
  rare: [fainting, chest_pain, cough, breathlessness_at_rest, cough_over_3_weeks, fast_breathing, fast_pulse,
      foot_swelling, heart_murmur, irregular_pulse, leg_swelling_worse_evening, lightheaded, low_oxygen, nocturia,
      third_heart_sound, wheeze, xray_effusion]
  against: [fever]
urgency: today
lasts: ongoing
resources: [labs, ecg_xray, scan]
advice: [Cut down on salt and weigh yourself each day.]
watch: [You faint or are breathless at rest.]
