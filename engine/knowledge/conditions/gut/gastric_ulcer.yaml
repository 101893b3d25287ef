name: Gastric ulcer
lay: An ulcer in the stomach lining
aka: [benign gastric ulcer, NSAID-induced gastric ulcer, ulcer of the stomach]
icd10: K25.9
about: There is a sore in the lining of the stomach. Eating often makes it hurt.
incidence: {8: 0, 22: 15, 45: 55, 75: 130}
female: 0.52
risks: {nsaid_use: 6, antiplatelet: 3, ulcer_history: 6, smoker: 2, heavy_alcohol: 1.7, steroid_use: 1.6}
duration: [1w, 6mo]
choices:
  onset: [gradual, days]
  severity: [moderate]
opens: [abdominal_pain, nausea, indigestion]
findings:
  always: [abdominal_pain, abdominal_pain_upper_middle]
  usual: [abdominal_pain_after_meals, abdominal_pain_burning, abdominal_pain_recurrent]
  common: [abdominal_pain_tender, abdominal_pain_dull, nausea, indigestion, appetite_loss, bloating, early_fullness]
  occasional: [weight_loss, vomiting, heartburn, belching, abdominal_pain_left_upper, abdominal_pain_eased_by_food_or_antacid,
    black_stool, fatigue, low_haemoglobin]
  rare: [vomiting_blood, abdominal_pain_to_back, pallor]
  against: [fever, diarrhoea]
urgency: soon
care: [antacid]
lasts: [4w, 2mo]
resources: [labs]
advice: ['Avoid alcohol, and ask a pharmacist which painkiller is safe.']
watch: ['You vomit blood, pass black poo or get sudden severe pain.']
