name: Viral gastroenteritis
lay: Stomach bug
aka: [gastroenteritis, stomach flu, tummy bug, norovirus, rotavirus, winter vomiting bug]
icd10: A08.4
about: A virus has upset the stomach and bowel. It causes vomiting and diarrhoea, and most people are better in a few days.
incidence: {0: 14000, 2: 18000, 8: 8000, 20: 5500, 50: 3500, 80: 3500}
risks: {sick_contact: 5, nursery_or_school: 1.8, crowded_living: 1.8, suspect_food: 1.5, recent_travel: 1.5,
    fish_or_shellfish_eaten: 1.5}
duration: [8h, 4d]
choices: {onset: [hours, days], severity: [moderate, mild]}
opens: [diarrhoea, vomiting, nausea, abdominal_pain]
findings:
  0.85: [diarrhoea]
  usual: [nausea, vomiting, diarrhoea_watery, abdominal_pain_cramping, appetite_loss]
  0.7: [lightheaded]
  0.6: [abdominal_pain]
  common: [fever, malaise, fatigue, abdominal_pain_all_over]
  occasional: [abdominal_pain_central, abdominal_pain_upper_middle, abdominal_pain_eased_by_stool, headache,
      body_aches, chills, diarrhoea_profuse, diarrhoea_at_night, vomiting_after_meals, bloating, flatulence,
      bowel_urgency, dry_mouth, thirst, general_weakness, dizziness]
  0.1: [vomiting_persistent, reduced_urine, dark_urine, abdominal_pain_lower, abdominal_pain_tender]
  rare: [sunken_eyes, fast_pulse, pallor, sweating, reduced_skin_turgor, vomiting_projectile, belching, muscle_cramps,
      high_fever, runny_nose]
  against: [diarrhoea_over_4_weeks, abdominal_pain_recurrent, abdominal_pain_constant, abdominal_pain_right_lower,
      abdominal_pain_worse_movement, constipation, blood_in_stool]
varies:
  - when: age < 3y
    findings:
      common: [irritable_child, poor_feeding]
      occasional: [abdominal_pain, crying_excessively, reduced_urine]
      rare: [no_tears, sunken_fontanelle]
urgency: self_care
raises:
  - {when: {any: [reduced_urine, sunken_eyes, age < 6mo]}, to: today}
  - {when: {any: [insulin_or_sulfonylurea, kidney_disease, frailty]}, to: today}
  - {when: {all: [diarrhoea, fever, undercooked_meat_or_eggs]}, to: today}
  - {when: duration > 7d, to: soon}
lasts: [1d, 7d]
care: [rehydration, rest, hygiene]
advice:
  - Take small sips often, and eat when you feel able.
  - Keep giving a baby breast milk or formula.
  - Stay at home until two days after it stops.
watch:
  - No drink stays down, or there is much less pee than usual.
  - There is blood in the poo or vomit, or the belly pain is bad.
  - Vomiting lasts over two days, or diarrhoea over a week.
