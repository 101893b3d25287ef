name: Bulimia nervosa
lay: Bulimia (an eating disorder)
aka: [bulimia, binge-purge disorder, purging disorder]
icd10: F50.20
about: Bouts of overeating are followed by vomiting, fasting or laxatives. Treatment helps most people.
incidence: {8: 0, 13: 25, 19: 150, 30: 70, 50: 12, 70: 1}
female: 0.9
risks: {depression_history: 3, anxiety_history: 2, restricted_diet: 3, strenuous_exercise: 2, laxative_use: 10}
duration: [3mo, 5y]
choices: {onset: [gradual], severity: [moderate]}
opens: [binge_eating, purging, fear_of_weight_gain, vomiting]
findings:
  0.9: [binge_eating, purging, toothache_hot_cold]
  usual: [fear_of_weight_gain]
  common: [vomiting, vomiting_after_meals, guilt_worthlessness, low_mood, restricting_food, anxiety]
  occasional: [sore_throat, salivary_swelling, fatigue, irregular_periods, bloating, heartburn, low_potassium,
      dizziness, constipation, abdominal_pain, toothache, symptoms_worse_with_stress, vomiting_recurrent_bouts,
      acid_regurgitation, lightheaded, increased_appetite]
  0.1: [hard_skin, face_swelling, muscle_cramps, palpitations, self_harm, weight_gain, weight_loss, mood_swings,
      general_weakness, social_withdrawal, dry_mouth, poor_concentration]
  rare: [fainting, hoarse_voice, diarrhoea]
urgency: soon
raises:
  - {when: {any: [fainting, chest_pain]}, to: emergency}
service: mental_health
lasts: ongoing
resources: [labs, ecg_xray]
care: [talk_to_someone]
advice: [Aim for regular meals., 'After vomiting, rinse your mouth instead of brushing.']
watch: ['You faint, vomit blood or have an uneven heartbeat.']
