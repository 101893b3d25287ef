name: Campylobacter enteritis
lay: Campylobacter gut infection
aka: [campylobacteriosis, campylobacter, campylobacter gastroenteritis, bacterial gastroenteritis]
icd10: A04.5
about: This gut infection often comes from undercooked chicken. It causes fever, cramps and diarrhoea for about a week.
incidence: {0: 250, 3: 280, 12: 120, 25: 230, 80: 200}
risks: {unpasteurised_dairy: 5, suspect_food: 5, undercooked_meat_or_eggs: 5, recent_travel: 2.5,
    farm_animal_contact: 3, untreated_water: 2, acid_suppressant: 2, animal_contact: 1.5}
duration: [1d, 8d]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [diarrhoea, abdominal_pain, bloody_diarrhoea, fever]
findings:
  always: [diarrhoea]
  0.92: [abdominal_pain]
  0.85: [abdominal_pain_cramping, stool_test_positive]
  usual: [lightheaded]
  0.7: [fever, diarrhoea_watery, malaise, bloody_diarrhoea]
  common: [blood_in_stool, nausea, diarrhoea_profuse, appetite_loss, fatigue, blood_in_stool_mixed,
      raised_white_cells, raised_crp_or_esr]
  0.33: [headache, body_aches, chills, abdominal_pain_central, abdominal_pain_lower, abdominal_pain_all_over,
      abdominal_pain_tender]
  occasional: [rigors, dizziness, mucus_in_stool, bowel_urgency, high_fever, tenesmus, abdominal_pain_right_lower,
      dry_mouth, general_weakness, thirst, sweating, diarrhoea_at_night, bloating, fast_pulse,
      abdominal_pain_eased_by_stool, abdominal_pain_severe]
  0.15: [vomiting]
  0.08: [reduced_urine, weight_loss, flatulence]
  against: [diarrhoea_over_4_weeks, abdominal_pain_recurrent, constipation]
urgency: self_care
raises:
  - {when: {any: [fever, blood_in_stool, reduced_urine, weak_immunity, pregnant]}, to: today}
  - {when: duration >= 8d, to: soon}
lasts: [4d, 10d]
resources: [labs, iv_fluids]
care: [rehydration, hygiene]
advice: [Drink plenty., Stay home until two days after the diarrhoea stops.]
watch:
  - Get seen today if you have a fever, see blood in your poo or pass little urine.
  - Your legs become weak or tingly.
