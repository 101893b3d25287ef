name: Anorexia nervosa
lay: Anorexia (an eating disorder)
aka: [restrictive eating disorder, anorexia nervosa restricting type, atypical anorexia]
icd10: F50.00
about: Fear of gaining weight leads to eating too little. It harms the whole body, but people do recover.
incidence: {7: 0, 11: 20, 16: 130, 24: 60, 40: 12, 70: 1}
female: 0.9
risks: {restricted_diet: 8, strenuous_exercise: 4, missed_meals: 3, anxiety_history: 2, depression_history: 2,
    underweight: 20, laxative_use: 3}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [weight_loss, restricting_food, fear_of_weight_gain, periods_absent]
findings:
  0.9: [restricting_food, fear_of_weight_gain, weight_loss, nail_brittle_spooned]
  0.6: [periods_absent, fatigue]
  common: [cold_intolerance, low_mood, anxiety, dizziness, lightheaded, constipation, missed_period, slow_pulse,
      lightheaded_on_standing]
  occasional: [hair_loss, hair_loss_diffuse, dry_skin, excess_hair, purging, social_withdrawal, irritability,
      cold_hands_feet, appetite_loss, general_weakness, poor_concentration, low_blood_pressure_reading,
      irregular_periods, bloating, pallor, obsessions, insomnia, guilt_worthlessness, low_libido]
  0.1: [fainting, binge_eating, abdominal_pain, low_potassium, early_fullness, postural_drop, nail_change, compulsions]
  rare: [palpitations, self_harm, delayed_puberty, muscle_wasting, low_temperature]
  against: [fever, increased_appetite]
urgency: soon
raises:
  - {when: {any: [fainting, chest_pain, slow_pulse]}, to: emergency}
service: mental_health
lasts: ongoing
resources: [labs, ecg_xray]
care: [talk_to_someone]
advice: ['Tell someone you trust, and see a doctor this week.', Avoid hard exercise until you are checked.]
watch: ['You faint, have chest pain or are very weak.', You stop eating or drinking.]
