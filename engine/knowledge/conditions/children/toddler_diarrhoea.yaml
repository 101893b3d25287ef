name: Toddler's diarrhoea
lay: Loose poo in a healthy toddler
aka: [chronic non-specific diarrhoea of childhood, functional diarrhoea of childhood, toddler diarrhea]
icd10: K59.1
about: A well, growing child has loose poo, often with bits of food in it. It passes with age.
incidence: {0.4: 0, 1: 700, 2: 1100, 4: 350, 7: 0}
female: 0.42
risks: {high_juice_or_milk_intake: 5}
duration: [3w, 8mo]
choices: {onset: [gradual], severity: [mild]}
opens: [diarrhoea]
findings:
  0.99: [diarrhoea]
  0.85: [well_between_symptoms]
  usual: [diarrhoea_over_4_weeks, diarrhoea_undigested_food]
  common: [diarrhoea_watery, symptoms_recurrent]
  occasional: [mucus_in_stool, flatulence, diarrhoea_after_meals]
  0.08: [abdominal_pain, bloating]
  against: [fever, vomiting, poor_growth, weight_loss, blood_in_stool, diarrhoea_at_night, appetite_loss,
      diarrhoea_greasy, fatigue]
urgency: self_care
raises:
  - {when: {any: [poor_growth, duration >= 4w]}, to: soon}
lasts: [2mo, 2y]
advice: [Cut down on juice and squash., Give full-fat milk and ordinary meals.]
watch: ['There is blood in the poo, or the child loses weight.']
