name: Gastric ulcer
lay: An ulcer in the stomach lining
aka: [benign gastric ulcer, NSAID-induced gastric ulcer, ulcer of the stomach]
icd10: K25.9
about: There is a sore in the lining of the stomach. Eating often makes it hurt.
incidence: {8: 0, 22: 8, 45: 30, 75: 75}
female: 0.52
risks: {nsaid_use: 6, antiplatelet: 3, ulcer_history: 6, smoker: 2, heavy_alcohol: 1.7, steroid_use: 1.6,
    frequent_painkillers: 2}
duration: [1w, 6mo]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [abdominal_pain, nausea, indigestion]
findings:
  always: [abdominal_pain, abdominal_pain_upper_middle]
  0.9: [abdominal_pain_after_meals]
  usual: [abdominal_pain_burning, abdominal_pain_recurrent]
  common: [abdominal_pain_tender, abdominal_pain_dull, nausea, indigestion, appetite_loss, bloating, early_fullness,
      weight_loss]
  occasional: [vomiting, heartburn, belching, abdominal_pain_left_upper, abdominal_pain_eased_by_food_or_antacid,
      black_stool, fatigue, low_haemoglobin, symptoms_recurrent, vomiting_after_meals]
  0.1: [abdominal_pain_empty_stomach, abdominal_pain_at_night]
  rare: [vomiting_blood, abdominal_pain_to_back, pallor, acid_regurgitation]
  against: [fever, diarrhoea]
urgency: soon
lasts: [4w, 2mo]
resources: [labs]
care: [antacid]
advice: ['Avoid alcohol, and ask a pharmacist which painkiller is safe.']
watch: ['You vomit blood, pass black poo or get sudden severe pain.']
