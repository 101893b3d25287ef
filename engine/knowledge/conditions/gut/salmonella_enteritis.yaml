name: Salmonella enteritis
lay: Salmonella gut infection
aka: [salmonella, salmonellosis, salmonella gastroenteritis, nontyphoidal salmonellosis]
icd10: A02.0
about: Germs from food or animals have infected the bowel. It causes diarrhoea, cramps and fever for up to a week.
incidence: {0: 350, 3: 250, 12: 110, 30: 110, 80: 100}
risks: {suspect_food: 6, undercooked_meat_or_eggs: 6, recent_travel: 4, animal_contact: 2, sick_contact: 2,
    acid_suppressant: 2, weak_immunity: 2, unpasteurised_dairy: 3, farm_animal_contact: 2, bird_contact: 2}
duration: [1d, 6d]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [diarrhoea, abdominal_pain, fever, vomiting]
findings:
  always: [diarrhoea]
  usual: [abdominal_pain, abdominal_pain_cramping, fever, diarrhoea_watery, malaise, appetite_loss,
      stool_test_positive, raised_crp_or_esr, lightheaded, bloody_diarrhoea]
  0.65: [nausea]
  0.55: [vomiting]
  common: [diarrhoea_profuse, diarrhoea_at_night, chills, headache, body_aches, fatigue, abdominal_pain_all_over,
      abdominal_pain_lower, bowel_urgency, abdominal_pain_tender, raised_white_cells]
  occasional: [blood_in_stool_mixed, mucus_in_stool, high_fever, tenesmus, dry_mouth, thirst, general_weakness,
      bloating, fast_pulse, abdominal_pain_central, sweating, dizziness, abdominal_pain_eased_by_stool, blood_in_stool]
  0.1: [reduced_urine, rigors, vomiting_persistent, flatulence, abdominal_pain_severe]
  rare: [abdominal_pain_right_lower]
  against: [diarrhoea_over_4_weeks, constipation, abdominal_pain_recurrent]
varies:
  - when: age < 3y
    findings:
      common: [irritable_child, poor_feeding]
urgency: self_care
raises:
  - {when: {any: [fever, blood_in_stool, reduced_urine, weak_immunity, pregnant, age < 1y, age >= 70y]}, to: today}
  - {when: duration > 7d, to: soon}
lasts: [4d, 10d]
resources: [labs, iv_fluids]
care: [rehydration, rest, fever_care, hygiene]
advice:
  - Drink small amounts often.
  - Do not take medicine to stop diarrhoea if there is fever or blood.
  - Do not cook for others until two days after it stops.
watch:
  - Get seen today if there is a fever, blood in the poo or bad belly pain.
  - No drink stays down, or there is much less pee.
  - It lasts more than a week.
