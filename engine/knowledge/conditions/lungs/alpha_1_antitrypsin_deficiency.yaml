name: Alpha-1 antitrypsin deficiency
lay: Inherited early lung damage
aka: [AATD, alpha-1 deficiency, hereditary emphysema]
icd10: E88.01
about: An inherited lack of one protein damages the lungs early in life. It can affect the liver too.
incidence: {15: 0.05, 40: 1.5, 58: 1.5, 80: 0.4}
female: 0.46
risks: {family_same_problem: 12, liver_disease: 8, smoker: 2, ex_smoker: 2, asthma_history: 2}
duration: [4mo, 6y]
choices: {onset: [gradual], severity: [moderate]}
opens: [breathlessness, wheeze, cough]
findings:
  always: [breathlessness]
  usual: [breathlessness_on_exertion, breathlessness_progressive, low_peak_flow]
  common: [wheeze, cough, cough_productive, cough_over_3_weeks, fatigue, reduced_exercise_tolerance,
      reduced_breath_sounds]
  occasional: [frequent_infections, weight_loss, chest_tightness, raised_liver_enzymes, hyperresonance, jaundice,
      sputum_clear, wheeze_on_auscultation, wheeze_recurrent, sputum_daily, cough_dry, inhaler_helps,
      symptoms_recurrent]
  rare: [abdominal_swelling, leg_swelling, hepatomegaly, appetite_loss, low_oxygen]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray]
advice: ['Avoid smoke, dust and alcohol.']
watch: [You are breathless at rest or turn yellow.]
