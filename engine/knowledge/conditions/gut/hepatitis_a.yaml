name: Acute hepatitis A
lay: Hepatitis A, a liver infection
aka: [hepatitis A, hep A, acute viral hepatitis, infectious hepatitis]
icd10: B15.9
about: A virus from dirty food, water or close contact has inflamed the liver. Most people get fully better within two months.
incidence: {0: 0.3, 6: 2.5, 30: 4, 60: 2, 85: 1}
female: 0.45
risks: {recent_travel: 25, untreated_water: 6, suspect_food: 4, sick_contact: 3, injecting_drugs: 10, unvaccinated: 3,
    crowded_living: 3, fish_or_shellfish_eaten: 4, anal_sex: 4, nursery_or_school: 1.5}
duration: [3d, 3w]
choices: {onset: [days], severity: [moderate, mild]}
opens: [jaundice, nausea, fatigue, abdominal_pain, dark_urine]
findings:
  always: [raised_liver_enzymes]
  0.85: [fatigue, raised_bilirubin]
  usual: [jaundice, dark_urine, nausea, appetite_loss, malaise, abdominal_pain_right_upper]
  0.6: [itching_all_over]
  0.55: [fever, abdominal_pain]
  common: [vomiting, pale_stool, hepatomegaly, abdominal_pain_tender, abdominal_pain_dull]
  occasional: [cola_urine, itching, body_aches, headache, diarrhoea, joint_pain, weight_loss, general_weakness, chills,
      abdominal_pain_upper_middle, abdominal_pain_constant, raised_alkaline_phosphatase, fever_over_5_days]
  rare: [splenomegaly, taste_change, rash, bloating, constipation, swollen_glands, confusion]
urgency: today
raises:
  - {when: {any: [drowsy, easy_bruising, bleeding_easily, vomiting_persistent]}, to: emergency}
lasts: [2w, 2mo]
resources: [labs]
care: [rest, fluids, hygiene]
advice:
  - Do not drink alcohol, and ask before taking any painkiller.
  - Do not cook for others.
  - People you live with may need a vaccine.
watch: ['You become sleepy or confused, or bruise easily.', No drink stays down.]
