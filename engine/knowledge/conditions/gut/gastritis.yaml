name: Acute gastritis
lay: Inflamed stomach lining
aka: [gastritis, erosive gastritis, NSAID gastritis, alcoholic gastritis, Helicobacter pylori gastritis]
icd10: K29.70
about: The lining of the stomach is sore. Painkillers, alcohol or a germ are the usual causes.
incidence: {0: 0, 5: 100, 20: 700, 50: 800, 80: 800}
risks: {nsaid_use: 4, heavy_alcohol: 3, recent_binge_drinking: 4, antiplatelet: 2, steroid_use: 1.5,
    recent_stress: 1.5, smoker: 1.4, high_caffeine: 1.5, frequent_painkillers: 2.5, ulcer_history: 2, missed_meals: 1.4}
duration: [1d, 2mo]
choices: {onset: [days, hours, gradual], severity: [mild, moderate]}
opens: [abdominal_pain, indigestion, nausea, vomiting]
findings:
  0.92: [abdominal_pain]
  0.88: [abdominal_pain_upper_middle]
  0.65: [nausea, indigestion, abdominal_pain_burning]
  common: [abdominal_pain_after_meals, abdominal_pain_tender, abdominal_pain_eased_by_food_or_antacid, bloating,
      appetite_loss]
  0.3: [vomiting, belching, early_fullness, heartburn, abdominal_pain_constant, abdominal_pain_recurrent,
      vomiting_after_meals]
  0.26: [abdominal_pain_dull, abdominal_pain_sharp]
  0.12: [abdominal_pain_left_upper, abdominal_pain_empty_stomach, abdominal_pain_central, abdominal_pain_cramping,
      abdominal_pain_at_night, abdominal_pain_after_fatty_food, acid_regurgitation, fatigue, malaise,
      symptoms_recurrent, symptoms_soon_after_eating, symptoms_worse_with_stress]
  rare: [hiccups, bad_breath, flatulence, chest_pain, vomiting_blood, vomiting_morning]
  against: [fever, jaundice, abdominal_pain_lower, abdominal_pain_eased_by_stool, abdominal_pain_worse_movement]
urgency: self_care
raises:
  - {when: {any: [duration >= 1w, age >= 55y, age < 12y]}, to: soon}
service: pharmacy
lasts: [3d, 4w]
resources: [labs]
care: [antacid]
advice: ['Eat small, plain meals and avoid alcohol.', Ask a pharmacist if your painkillers could be the cause.]
watch: [You vomit blood or pass black poo., The pain gets severe or lasts over a week.]
