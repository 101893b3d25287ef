name: Hypercalcaemia of malignancy
lay: High calcium caused by cancer
aka: [malignant hypercalcaemia, hypercalcemia of malignancy, tumour-induced hypercalcaemia]
icd10: E83.52
about: A cancer has pushed up the level of calcium in the blood.
incidence: {15: 0, 45: 2, 72: 22}
female: 0.48
risks: {active_cancer: 30, cancer_history: 8, smoker: 2.5, diuretic: 1.6}
duration: [3d, 4w]
choices: {onset: [days, gradual], severity: [moderate, severe]}
opens: [fatigue, thirst, constipation, nausea, confusion]
findings:
  always: [high_calcium]
  usual: [fatigue, thirst, polyuria, constipation, nausea, appetite_loss]
  common: [confusion, general_weakness, weight_loss, vomiting, bone_pain, drowsy, dry_mouth]
  occasional: [abdominal_pain, back_pain, nocturia, low_mood, poor_concentration, raised_creatinine, cough,
      urinary_frequency, malaise, dizziness]
  rare: [palpitations, headache, flank_pain]
  against: [diarrhoea, high_blood_sugar]
urgency: emergency
lasts: [3d, 2w]
resources: [labs, ecg_xray, iv_fluids, injected_drugs]
advice: [Sip water and bring all your medicines and vitamins.]
watch: [The person becomes hard to wake.]
