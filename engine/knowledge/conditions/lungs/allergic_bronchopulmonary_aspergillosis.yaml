name: Allergic bronchopulmonary aspergillosis
lay: Lung allergy to a mould
aka: [ABPA, pulmonary aspergillosis, allergic aspergillosis]
icd10: B44.81
about: An allergy to a common mould inflames the airways. Asthma gets worse and brown plugs are coughed up.
incidence: {4: 0, 25: 1.5, 55: 2.5, 85: 1}
female: 0.5
risks: {asthma_history: 40, other_lung_disease: 8, mould_exposure: 4, atopy: 2}
duration: [3w, 1y]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [cough, wheeze, breathlessness]
findings:
  always: [cough]
  usual: [cough_productive, wheeze, breathlessness, raised_eosinophils, cough_over_3_weeks]
  common: [sputum_rusty, sputum_coloured, symptoms_recurrent, malaise, fatigue, chest_tightness, wheeze_recurrent,
      xray_consolidation]
  occasional: [fever, coughing_blood, coughing_blood_streaks_only, weight_loss, chest_pain, sweating,
      sputum_increased, low_peak_flow, wheeze_on_auscultation]
  rare: [blocked_nose, finger_clubbing, night_sweats, appetite_loss, inhaler_not_helping]
urgency: soon
lasts: [2mo, 6mo]
resources: [labs, ecg_xray]
advice: [Keep using your inhalers and avoid compost and damp.]
watch: [Your inhaler does not help or you cough up much blood.]
