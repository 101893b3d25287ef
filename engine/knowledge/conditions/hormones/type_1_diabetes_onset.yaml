name: New-onset type 1 diabetes
lay: Type 1 diabetes
aka: [type 1 diabetes mellitus, T1DM, insulin-dependent diabetes, juvenile diabetes]
icd10: E10.9
about: The body has stopped making insulin, so sugar builds up. Treatment must start today.
incidence: {0: 5, 4: 22, 12: 40, 25: 16, 50: 8, 80: 3}
female: 0.45
risks: {family_autoimmune: 2.5, autoimmune_history: 3, family_diabetes: 2, coeliac_history: 3, thyroid_history: 2,
    recent_cold: 1.3}
duration: [5d, 7w]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [thirst, polyuria, weight_loss, urinary_frequency, fatigue, bedwetting]
findings:
  0.92: [thirst, polyuria]
  usual: [weight_loss, weight_loss_despite_eating, fatigue, nocturia, urinary_frequency, high_blood_sugar,
      raised_hba1c, blurred_vision]
  common: [increased_appetite, dry_mouth, urine_ketones, very_high_blood_sugar]
  occasional: [bedwetting, vision_change, irritability, general_weakness, genital_itch, poor_concentration, malaise,
      daytime_sleepiness]
  0.12: [abdominal_pain]
  0.07: [appetite_loss, constipation]
  rare: [nausea, headache, muscle_cramps, fruity_breath, frequent_infections, slow_healing, poor_growth,
      urinary_incontinence, dizziness, dry_skin, irritable_child, vaginal_discharge, vaginal_discharge_thick_white]
  against: [dysuria, fever, weight_gain]
varies:
  - when: age < 3y
    findings:
      common: [irritable_child]
      occasional: [poor_growth, poor_feeding, vomiting]
  - when: {all: [age >= 3y, age < 12y]}
    findings:
      common: [bedwetting]
urgency: today
raises:
  - {when: {any: [vomiting, fast_breathing, drowsy, fruity_breath]}, to: emergency}
lasts: ongoing
resources: [labs, specialist]
advice: ['Ask for a finger-prick sugar test today. Drink water, not sweet drinks.']
watch: ['There is vomiting, deep breathing or drowsiness.']
