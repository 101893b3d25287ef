name: Cow's milk protein allergy
lay: Milk allergy in a baby
aka: [CMPA, cow's milk protein intolerance, allergic proctocolitis, milk protein allergy]
icd10: K52.29
about: The baby reacts to a protein in cow's milk. Most children grow out of it.
incidence: {0: 1200, 0.17: 4500, 0.5: 2500, 1: 600, 3: 50, 7: 0}
risks: {family_atopy: 2.5, eczema_history: 3.5, formula_fed: 4}
duration: [5d, 3mo]
choices: {onset: [gradual, days], severity: [moderate, mild]}
opens: [diarrhoea, blood_in_stool, vomiting, crying_excessively, rash, spitting_up]
findings:
  usual: [irritable_child, diarrhoea_after_dairy, rash_itchy, rash_red, vomiting_after_meals, abdominal_pain_cramping]
  0.6: [diarrhoea]
  common: [vomiting, crying_excessively, spitting_up, rash, mucus_in_stool, rash_dry_cracked, rash_face,
      drawing_up_legs, blood_in_stool_mixed, well_between_symptoms]
  0.35: [blood_in_stool, poor_feeding, poor_growth, flatulence]
  occasional: [constipation, bloating, abdominal_pain, dry_skin, rash_hives, rash_nappy_area, arching_with_feeds,
      symptoms_soon_after_eating, itching, rash_trunk, rash_creases, symptoms_recurrent, diarrhoea_over_4_weeks,
      diarrhoea_watery, bloody_diarrhoea]
  0.08: [insomnia, blocked_nose, weight_loss]
  rare: [wheeze, runny_nose, pallor, lip_swelling]
  against: [fever, vomiting_green]
urgency: soon
lasts: [6mo, 3y]
advice: [Keep a diary of feeds and symptoms., Get advice before you change the baby's milk.]
watch: [The lips swell or breathing is hard., There are fewer wet nappies.]
