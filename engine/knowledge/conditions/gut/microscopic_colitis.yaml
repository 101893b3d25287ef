name: Microscopic colitis
lay: A hidden bowel irritation that causes watery poo
aka: [collagenous colitis, lymphocytic colitis, microscopic colitis syndrome]
icd10: K52.839
about: The bowel lining is inflamed in a way only a microscope can show. It causes lasting watery diarrhoea.
incidence: {15: 0, 35: 5, 60: 30, 80: 55}
female: 0.75
risks: {nsaid_use: 2.5, acid_suppressant: 3, antidepressant_use: 2.5, autoimmune_history: 2.5, thyroid_history: 2,
    smoker: 2.5, coeliac_history: 5, statin: 1.4, new_medicine: 2}
duration: [4w, 1y]
choices: {onset: [gradual, days], severity: [moderate, mild]}
opens: [diarrhoea, bowel_urgency]
findings:
  always: [diarrhoea]
  0.9: [diarrhoea_watery, diarrhoea_over_4_weeks]
  0.6: [bowel_urgency, abdominal_pain_cramping]
  0.4: [diarrhoea_at_night, diarrhoea_profuse, abdominal_pain, fatigue]
  0.25: [bowel_incontinence, weight_loss, bloating, abdominal_pain_lower, symptoms_recurrent, change_in_bowel_habit,
      flatulence]
  occasional: [diarrhoea_after_meals, abdominal_pain_recurrent, abdominal_pain_eased_by_stool]
  0.1: [nausea, joint_pain]
  0.08: [general_weakness, dry_mouth, low_potassium]
  against: [blood_in_stool, fever]
urgency: soon
lasts: [4w, 6mo]
resources: [labs]
care: [rehydration]
advice: [Cut down on coffee and alcohol., Take a list of your medicines to the doctor.]
watch: [You see blood or feel dried out.]
