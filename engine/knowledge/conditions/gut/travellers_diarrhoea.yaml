name: Travellers' diarrhoea
lay: Holiday tummy
aka: [traveler's diarrhea, enterotoxigenic E. coli infection, ETEC, Delhi belly]
icd10: A09
about: Germs in food or water abroad have upset the gut. It usually clears in a few days.
incidence: {0: 80, 8: 150, 25: 450, 60: 300, 85: 60}
risks: {suspect_food: 3, untreated_water: 3, acid_suppressant: 1.5, sick_contact: 1.5, fish_or_shellfish_eaten: 1.5}
requires: [recent_travel]
duration: [12h, 6d]
choices: {onset: [hours, sudden, days], severity: [moderate, mild]}
opens: [diarrhoea, abdominal_pain, vomiting]
findings:
  always: [diarrhoea]
  0.85: [diarrhoea_watery, abdominal_pain_cramping]
  usual: [lightheaded]
  0.7: [abdominal_pain]
  common: [nausea, bowel_urgency, malaise, appetite_loss, bloating, fatigue]
  0.25: [vomiting, fever, diarrhoea_profuse, flatulence, abdominal_pain_all_over, abdominal_pain_lower,
      abdominal_pain_central, abdominal_pain_eased_by_stool, dry_mouth, thirst]
  occasional: [symptoms_during_travel]
  0.1: [headache, body_aches, chills, general_weakness, dizziness, tenesmus, diarrhoea_at_night,
      abdominal_pain_tender, sweating, mucus_in_stool]
  rare: [reduced_urine, belching]
  against: [high_fever, diarrhoea_over_4_weeks]
urgency: self_care
raises:
  - {when: {any: [fever, blood_in_stool, weak_immunity, reduced_urine, pregnant]}, to: today}
  - {when: duration > 7d, to: soon}
lasts: [2d, 5d]
resources: [labs, iv_fluids]
care: [rehydration, hygiene]
advice: ['Drink plenty of safe, clean water.', Eat plain food when you can.]
watch: [You get a fever or see blood in your poo., It lasts more than a week.]
