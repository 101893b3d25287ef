name: Functional abdominal pain of childhood
lay: Repeated tummy aches in a well child
aka: [recurrent abdominal pain of childhood, functional abdominal pain, abdominal migraine, non-organic abdominal pain]
icd10: R10.84
about: The gut is extra sensitive, often at times of worry. The pain is real, but does no damage.
incidence: {2: 0, 5: 1000, 10: 1800, 15: 900, 21: 0}
female: 0.6
risks: {recent_stress: 3, anxiety_history: 2.5, family_migraine: 1.8}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [abdominal_pain]
findings:
  0.99: [abdominal_pain]
  0.9: [abdominal_pain_recurrent]
  usual: [abdominal_pain_central, well_between_symptoms]
  common: [symptoms_recurrent, abdominal_pain_cramping, symptoms_worse_with_stress, abdominal_pain_dull]
  0.3: [nausea, headache, anxiety]
  occasional: [pallor, appetite_loss, fatigue, abdominal_pain_all_over, abdominal_pain_upper_middle, constant_worry]
  0.08: [vomiting, bloating, dizziness, constipation, insomnia, abdominal_pain_tender]
  against: [fever, weight_loss, blood_in_stool, abdominal_pain_at_night, poor_growth, diarrhoea,
      abdominal_pain_right_lower, dysuria]
urgency: soon
lasts: [2mo, 2y]
advice: [Keep to school and usual routines., 'Keep a diary of the pain, food and worries.']
watch: ['Pain wakes the child, or there is fever, weight loss or blood.']
