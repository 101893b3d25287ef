name: Dilated cardiomyopathy
lay: Stretched, weak heart muscle
aka: [DCM, congestive cardiomyopathy, alcoholic cardiomyopathy, non-ischaemic cardiomyopathy]
icd10: I42.0
about: The heart has become large and pumps weakly. Medicines can help it a great deal.
incidence: {0: 3, 8: 0.5, 25: 5, 50: 14, 80: 14}
female: 0.33
risks: {heavy_alcohol: 6, family_sudden_death: 4, family_heart_disease: 2, chemotherapy: 5, stimulant_use: 4,
    recent_cold: 1.5, postpartum: 10, pregnant: 2, family_same_problem: 3, anabolic_steroid_use: 3, liver_disease: 2,
    heart_failure_history: 10}
duration: [2w, 9mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [breathlessness, fatigue, leg_swelling, palpitations]
findings:
  always: [breathlessness_on_exertion, leg_swelling_both]
  usual: [breathlessness, fatigue, reduced_exercise_tolerance, breathlessness_progressive, raised_bnp, ankle_swelling,
      crackles_both_bases, heart_murmur_pansystolic]
  common: [leg_swelling, breathlessness_lying_flat, breathlessness_waking_at_night, palpitations, third_heart_sound,
      raised_jvp, crackles, heart_murmur, leg_swelling_pitting, abdominal_pain_right_upper, abdominal_pain_dull]
  occasional: [cough, cough_at_night, weight_gain, dizziness, lightheaded, fast_pulse, chest_pain, abdominal_swelling,
      nocturia, general_weakness, appetite_loss, swollen_neck_veins, foot_swelling, palpitations_irregular,
      cough_worse_lying, chest_tightness, hepatomegaly, ecg_other_arrhythmia, bloating]
  0.12: [abdominal_pain, early_fullness, general_swelling]
  rare: [fainting, wheeze, pallor, weight_loss, ascites]
  against: [fever]
varies:
  - when: age < 2y
    findings:
      usual: [poor_feeding, fast_breathing]
      common: [sweaty_breathless_feeding, poor_growth]
      rare: [leg_swelling]
urgency: today
raises:
  - {when: {any: [fainting, chest_pain, postpartum, pregnant, age < 16y]}, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Avoid alcohol and hard exercise until you are seen.]
watch: [You faint or are breathless at rest.]
