name: Pulmonary hypertension
lay: High pressure in the lung arteries
aka: [pulmonary arterial hypertension, PAH, chronic thromboembolic pulmonary hypertension]
icd10: I27.20
about: The pressure in the lung arteries is too high. This strains the right side of the heart.
incidence: {0: 0.5, 28: 1.9, 55: 3.1, 80: 11}
female: 0.68
risks: {previous_clot: 6, autoimmune_history: 5, copd_history: 3, congenital_heart_disease: 8, other_lung_disease: 4,
    hiv: 3, stimulant_use: 3, liver_disease: 2, heart_valve_disease: 2}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [breathlessness, fatigue, fainting, leg_swelling]
findings:
  always: [breathlessness, breathlessness_on_exertion, leg_swelling_both]
  usual: [breathlessness_progressive, fatigue, reduced_exercise_tolerance, chest_pain_on_exertion,
      fainting_on_exertion, ankle_swelling, fainting_quick_recovery, abdominal_pain_right_upper, lightheaded]
  common: [leg_swelling, dizziness, raised_jvp, heart_murmur, raised_bnp, dizziness_on_exertion, leg_swelling_pitting]
  occasional: [chest_pain, fainting, palpitations, abdominal_swelling, cough, low_oxygen, general_weakness,
      hepatomegaly, swollen_neck_veins, chest_tightness, chest_pain_pressure, cough_dry, weight_gain, fast_pulse]
  rare: [fingers_change_colour, blue_lips, coughing_blood, hoarse_voice, ascites, appetite_loss, early_fullness,
      anxiety, abdominal_pain]
  against: [fever, wheeze]
urgency: soon
raises:
  - {when: fainting, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Avoid hard effort until you are seen.]
watch: [You faint or are breathless at rest.]
