name: Shiga toxin-producing E. coli colitis
lay: E. coli gut infection with bleeding
aka: [E. coli O157 infection, STEC infection, enterohaemorrhagic E. coli, EHEC, haemorrhagic colitis]
icd10: A04.3
about: A type of E. coli has inflamed the bowel. Watery poo turns bloody, and the kidneys can be harmed.
incidence: {0: 8, 3: 20, 12: 7, 30: 5, 80: 5}
risks: {unpasteurised_dairy: 6, undercooked_meat_or_eggs: 10, suspect_food: 4, farm_animal_contact: 8,
    untreated_water: 3, nursery_or_school: 2, sick_contact: 2, fresh_water_exposure: 2}
duration: [2d, 7d]
choices: {onset: [days, hours], severity: [severe, moderate]}
opens: [bloody_diarrhoea, diarrhoea, abdominal_pain, blood_in_stool]
findings:
  always: [diarrhoea]
  0.9: [blood_in_stool, bloody_diarrhoea, abdominal_pain, abdominal_pain_cramping, stool_test_positive]
  0.55: [diarrhoea_watery, diarrhoea_profuse, abdominal_pain_tender, blood_in_stool_mixed, nausea, raised_white_cells]
  0.35: [vomiting, abdominal_pain_severe, abdominal_pain_lower, abdominal_pain_all_over, appetite_loss, malaise,
      fatigue]
  0.15: [fever, dry_mouth, bowel_urgency, tenesmus, mucus_in_stool, abdominal_pain_right_lower, thirst,
      general_weakness, abdominal_pain_central, bloating, fast_pulse]
  rare: [pallor, reduced_urine, headache, chills, easy_bruising, raised_creatinine, low_platelets]
  against: [high_fever, diarrhoea_over_4_weeks]
urgency: today
raises:
  - {when: {any: [reduced_urine, pallor, easy_bruising]}, to: emergency}
lasts: [5d, 10d]
resources: [labs, iv_fluids]
care: [rehydration, hygiene]
advice: [Drink plenty and wash hands well., Do not take medicine to stop the diarrhoea.]
watch: ['You pass less urine, look pale or bruise easily.']
