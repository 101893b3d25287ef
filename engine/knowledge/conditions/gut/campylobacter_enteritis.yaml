name: Campylobacter enteritis
lay: Campylobacter gut infection
aka: [campylobacteriosis, campylobacter, campylobacter gastroenteritis, bacterial gastroenteritis]
icd10: A04.5
about: This gut infection often comes from undercooked chicken. It causes fever, cramps and diarrhoea for about a week.
incidence: {0: 250, 3: 280, 12: 120, 25: 230, 80: 200}
risks: {unpasteurised_dairy: 5, suspect_food: 5, undercooked_meat_or_eggs: 5, recent_travel: 2.5, farm_animal_contact: 3, untreated_water: 2, acid_suppressant: 2}
duration: [1d, 8d]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [diarrhoea, abdominal_pain, bloody_diarrhoea, fever]
findings:
  always: [diarrhoea]
  0.85: [abdominal_pain, abdominal_pain_cramping, stool_test_positive]
  0.7: [fever, diarrhoea_watery, malaise, bloody_diarrhoea]
  common: [blood_in_stool, nausea, diarrhoea_profuse, appetite_loss, fatigue, blood_in_stool_mixed]
  0.33: [headache, body_aches, chills, abdominal_pain_central, abdominal_pain_lower, abdominal_pain_all_over, abdominal_pain_tender]
  occasional: [rigors, dizziness, abdominal_pain_severe, mucus_in_stool, bowel_urgency, high_fever, tenesmus, abdominal_pain_right_lower, dry_mouth]
  0.15: [vomiting]
urgency: self_care
raises:
  - {when: {any: [weak_immunity, pregnant]}, to: today}
  - {when: duration >= 8d, to: soon}
lasts: [4d, 10d]
resources: [labs]
care: [rehydration, hygiene]
advice:
  - Drink plenty.
  - Stay home until two days after the diarrhoea stops.
watch:
  - You see blood in your poo or pass little urine.
  - Your legs become weak or tingly.
