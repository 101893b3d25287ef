name: Spontaneous pneumothorax
lay: Collapsed lung
aka: [pneumothorax, collapsed lung, tension pneumothorax, punctured lung]
icd10: J93.9
about: Air has leaked into the space round a lung and is squashing it. The air may need to be let out.
incidence: {0: 0.5, 10: 1, 20: 30, 40: 12, 70: 25}
female: 0.23
risks: {smoker: 6, copd_history: 8, other_lung_disease: 5, asthma_history: 1.5, connective_tissue_disorder: 10,
    cannabis_use: 2, recent_dive: 3, tall_thin_build: 6}
duration: [30min, 2d]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [chest_pain, breathlessness, shoulder_pain]
findings:
  always: [xray_pneumothorax]
  0.9: [chest_pain, chest_pain_one_sided]
  0.8: [breathlessness, chest_pain_sudden, chest_pain_pleuritic, chest_pain_sharp, breathlessness_sudden,
      reduced_breath_sounds, chest_pain_at_rest, chest_pain_over_15_minutes]
  usual: [chest_injury]
  0.7: [back_pain_upper]
  common: [hyperresonance, fast_pulse, fast_breathing, breathlessness_at_rest, cough_dry, breathlessness_on_exertion]
  occasional: [cough, chest_tightness, shoulder_pain, chest_pain_to_back, chest_pain_severe, low_oxygen, anxiety,
      chest_pain_worse_movement, injury]
  0.1: [breathlessness_severe, back_pain, sweating]
  rare: [skin_crepitus, blue_lips, low_blood_pressure_reading, palpitations, dizziness, fatigue, symptoms_recurrent,
      swollen_neck_veins, neck_pain, accessory_muscle_use]
  against: [fever, cough_productive]
urgency: emergency
raises:
  - {when: {any: [breathlessness_at_rest, fainting, copd_history]}, to: ambulance}
lasts: [1w, 6w]
resources: [ecg_xray, procedure, specialist]
care: [no_driving]
advice: [Sit upright and keep still., Do not fly or dive until a doctor says it is safe.]
watch: [Your breathing gets worse quickly., You feel faint or your lips turn blue.]
