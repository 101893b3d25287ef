name: Shigellosis
lay: Dysentery caused by shigella
aka: [bacillary dysentery, shigella, shigella gastroenteritis, dysentery]
icd10: A03.9
about: This gut infection spreads easily between people. It causes fever and frequent small poos with blood and slime.
incidence: {0: 10, 3: 45, 12: 12, 30: 18, 75: 5}
risks: {recent_travel: 8, sick_contact: 3, nursery_or_school: 3, crowded_living: 3, untreated_water: 3,
    suspect_food: 2, new_sexual_partner: 2, anal_sex: 5}
duration: [1d, 6d]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [diarrhoea, bloody_diarrhoea, fever, abdominal_pain]
findings:
  always: [diarrhoea]
  0.85: [fever, abdominal_pain, abdominal_pain_cramping, bloody_diarrhoea, stool_test_positive]
  0.7: [blood_in_stool, blood_in_stool_mixed, mucus_in_stool, tenesmus, malaise]
  common: [high_fever, diarrhoea_watery, diarrhoea_profuse, bowel_urgency, abdominal_pain_lower,
      abdominal_pain_tender, appetite_loss, nausea, raised_white_cells, raised_crp_or_esr]
  0.25: [vomiting, chills, fatigue, headache, dry_mouth, abdominal_pain_left_lower]
  occasional: [thirst, general_weakness, abdominal_pain_all_over, fast_pulse, diarrhoea_at_night]
  0.1: [abdominal_pain_severe, dizziness, feels_very_ill]
  rare: [seizure, reduced_urine, anal_pain, body_aches]
  against: [diarrhoea_over_4_weeks]
urgency: today
raises:
  - {when: {any: [drowsy, feels_very_ill]}, to: emergency}
lasts: [4d, 10d]
resources: [labs, iv_fluids]
care: [rehydration, hygiene]
advice: [Drink plenty and do not cook for others., Do not take medicine to stop the diarrhoea.]
watch: ['You pass little urine, get drowsy or have a fit.']
