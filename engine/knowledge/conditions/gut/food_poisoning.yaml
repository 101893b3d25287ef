name: Toxin-mediated food poisoning
lay: Food poisoning
aka: [foodborne illness, staphylococcal food poisoning, bacterial foodborne intoxication]
icd10: A05.9
about: Germs in food have made a poison that upsets the gut. It starts within hours of the meal and passes in a day or two.
incidence: {0: 30, 3: 400, 20: 1100, 50: 800, 80: 400}
risks: {suspect_food: 20, undercooked_meat_or_eggs: 1.5, sick_contact: 2, recent_travel: 2,
    fish_or_shellfish_eaten: 2, unpasteurised_dairy: 2}
duration: [2h, 36h]
choices: {onset: [hours, sudden], severity: [moderate, severe, mild]}
opens: [vomiting, nausea, diarrhoea, abdominal_pain]
findings:
  0.85: [nausea, vomiting]
  usual: [diarrhoea, abdominal_pain, abdominal_pain_cramping, diarrhoea_watery, appetite_loss]
  0.7: [lightheaded]
  common: [malaise, fatigue, abdominal_pain_all_over, general_weakness]
  occasional: [abdominal_pain_upper_middle, abdominal_pain_central, abdominal_pain_sudden, abdominal_pain_after_meals,
      sweating, chills, headache, dizziness, bloating, bowel_urgency, diarrhoea_profuse, dry_mouth, thirst, pallor,
      vomiting_after_meals, flatulence, abdominal_pain_lower, abdominal_pain_tender, abdominal_pain_eased_by_stool]
  0.12: [fever, vomiting_persistent]
  0.1: [body_aches, symptoms_soon_after_eating, vomiting_projectile, fast_pulse, diarrhoea_at_night]
  rare: [reduced_urine, muscle_cramps, belching]
  against: [high_fever, diarrhoea_over_4_weeks, abdominal_pain_recurrent, constipation, blood_in_stool]
urgency: self_care
raises:
  - {when: {any: [reduced_urine, insulin_or_sulfonylurea, pregnant, frailty, age < 1y]}, to: today}
  - {when: {all: [diarrhoea, fever, undercooked_meat_or_eggs]}, to: today}
lasts: [12h, 2d]
resources: [labs, iv_fluids]
care: [rehydration, rest, hygiene]
advice:
  - Take small sips often, and eat plain food when you feel able.
  - Throw away the food that may have caused it.
watch:
  - No drink stays down, or there is blood in the poo or vomit.
  - Get emergency help for blurred sight, weak muscles or trouble swallowing.
  - Get emergency help if wild mushrooms were eaten.
