name: Duodenal ulcer
lay: An ulcer just past the stomach
aka: [duodenal ulcer disease, Helicobacter pylori duodenal ulcer, ulcer of the duodenum]
icd10: K26.9
about: There is a sore in the gut just past the stomach. It hurts when you are hungry and at night.
incidence: {5: 0, 20: 20, 45: 42, 75: 55}
female: 0.36
risks: {nsaid_use: 3.5, ulcer_history: 8, smoker: 2.3, antiplatelet: 2, heavy_alcohol: 1.5, recent_stress: 1.4,
    frequent_painkillers: 1.6}
duration: [1w, 1y]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [abdominal_pain, indigestion]
findings:
  always: [abdominal_pain, abdominal_pain_upper_middle]
  0.85: [abdominal_pain_empty_stomach, abdominal_pain_eased_by_food_or_antacid]
  usual: [abdominal_pain_burning, abdominal_pain_recurrent]
  0.6: [abdominal_pain_at_night]
  common: [abdominal_pain_tender, abdominal_pain_dull, indigestion]
  occasional: [nausea, bloating, belching, heartburn, abdominal_pain_to_back, abdominal_pain_right_upper, black_stool,
      stool_test_positive, fatigue, symptoms_recurrent, vomiting_after_meals]
  0.1: [abdominal_pain_after_meals]
  rare: [weight_gain, vomiting, low_haemoglobin, acid_regurgitation, early_fullness, appetite_loss, vomiting_blood,
      pallor]
  against: [fever, weight_loss, diarrhoea]
urgency: soon
lasts: [4w, 2mo]
resources: [labs]
care: [antacid]
advice: [Ask about a test for the germ that causes most ulcers.]
watch: ['You vomit blood, pass black poo or get sudden severe pain.']
