name: Addison's disease
lay: Underactive adrenal glands
aka: [primary adrenal insufficiency, adrenal insufficiency, hypoadrenalism, Addison disease]
icd10: E27.1
about: The adrenal glands make too little steroid hormone. Daily tablets replace it.
incidence: {0: 0.3, 15: 1.3, 38: 3.5, 80: 2}
female: 0.62
risks: {autoimmune_history: 6, thyroid_history: 4, type_1_diabetes: 5, family_autoimmune: 2.5,
    tuberculosis_history: 6, steroid_use: 3, stopped_medicine: 2}
duration: [3w, 18mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [fatigue, weight_loss, skin_darkening, dizziness, general_weakness, salt_craving, nausea]
findings:
  0.9: [fatigue]
  usual: [weight_loss, skin_darkening, general_weakness, appetite_loss, dizziness, lightheaded,
      lightheaded_on_standing, low_sodium, postural_drop]
  common: [nausea, salt_craving, low_blood_pressure_reading, abdominal_pain, high_potassium, malaise]
  occasional: [vomiting, body_aches, joint_pain, dark_patches, low_mood, diarrhoea, pale_patches, muscle_cramps,
      fainting, low_libido, irritability, poor_concentration, reduced_exercise_tolerance, fainting_on_standing, thirst,
      limb_weakness, dry_mouth]
  0.08: [back_pain]
  rare: [hair_loss, hair_loss_body, low_blood_sugar, irregular_periods, headache, periods_absent, cold_intolerance,
      constipation, palpitations, confusion, poor_growth]
  against: [weight_gain]
urgency: soon
raises:
  - {when: {any: [vomiting, fainting, confusion]}, to: emergency}
lasts: ongoing
resources: [labs]
advice: ['Drink plenty, and ask for a morning blood test this week.']
watch: ['You vomit, faint or become very weak.']
