name: Interstitial cystitis
lay: Long-term painful bladder
aka: [bladder pain syndrome, painful bladder syndrome, IC/BPS, Hunner's ulcer]
icd10: N30.10
about: The bladder hurts as it fills, but there is no infection. It tends to flare and settle.
incidence: {10: 0, 25: 35, 45: 60, 80: 30}
female: 0.87
risks: {irritable_bowel_history: 3, previous_uti: 2.5, anxiety_history: 1.6, autoimmune_history: 1.6,
    high_caffeine: 1.5}
duration: [6w, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [bladder_pain_on_filling, urinary_frequency, abdominal_pain, urinary_urgency]
findings:
  0.9: [urinary_frequency, bladder_pain_on_filling, abdominal_pain_lower, abdominal_pain_lower_middle]
  usual: [back_pain_lower]
  0.7: [urinary_urgency, nocturia, abdominal_pain]
  common: [pelvic_pressure, painful_sex, painful_sex_deep, symptoms_recurrent, abdominal_pain_recurrent]
  0.25: [dysuria, symptoms_worse_with_stress, perineal_pain, incomplete_emptying, abdominal_pain_dull,
      abdominal_pain_burning]
  occasional: [symptoms_before_periods, abdominal_pain_constant, abdominal_pain_tender]
  0.1: [fatigue, insomnia, vulval_soreness, low_mood, anxiety, back_pain]
  against: [fever, urine_nitrites_or_leukocytes, cloudy_smelly_urine, vaginal_discharge]
urgency: soon
lasts: ongoing
advice: [Keep a diary of drinks and symptoms., Try cutting out caffeine and alcohol.]
watch: [You get a fever or see blood in your urine.]
