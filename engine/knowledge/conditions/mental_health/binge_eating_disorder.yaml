name: Binge eating disorder
lay: Binge eating
aka: [compulsive overeating, binge eating syndrome, loss of control eating]
icd10: F50.819
about: You often eat a lot at once and feel unable to stop. It is an illness that can be treated.
incidence: {7: 0, 15: 60, 28: 150, 50: 100, 75: 15}
female: 0.67
risks: {obesity: 5, depression_history: 3, recent_stress: 2, anxiety_history: 1.5}
duration: [3mo, 10y]
choices: {onset: [gradual], severity: [moderate]}
opens: [binge_eating, weight_gain, increased_appetite]
findings:
  always: [binge_eating]
  usual: [weight_gain]
  0.6: [guilt_worthlessness]
  common: [low_mood, increased_appetite]
  occasional: [anxiety, bloating, fatigue, social_withdrawal, fear_of_weight_gain, insomnia, abdominal_pain,
      heartburn, restricting_food, symptoms_worse_with_stress, symptoms_recurrent]
  rare: [nausea, cannot_cut_down]
  against: [purging, weight_loss]
urgency: soon
service: mental_health
lasts: ongoing
care: [talk_to_someone]
advice: [Eat regular meals and avoid strict diets., Keep a diary of food and feelings.]
watch: [You think about harming yourself., You get severe belly pain.]
