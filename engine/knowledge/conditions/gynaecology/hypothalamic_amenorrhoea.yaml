name: Functional hypothalamic amenorrhoea
lay: Periods stopped by stress, exercise or low weight
aka: [hypothalamic amenorrhea, secondary amenorrhoea, exercise-induced amenorrhoea, female athlete triad,
    relative energy deficiency in sport]
icd10: N91.1
about: The body has paused periods because of stress, hard training or too little food. They usually return with recovery.
incidence: {11: 0, 17: 250, 25: 220, 36: 80, 48: 0}
female: 1
risks: {strenuous_exercise: 10, restricted_diet: 6, recent_stress: 4, missed_meals: 2, obesity: 0.2, pregnant: 0.001,
    underweight: 8, running_or_jumping_sport: 3, anxiety_history: 1.5, postmenopausal: 0.01, hysterectomy: 0.01}
duration: [6w, 18mo]
choices: {onset: [gradual], severity: [mild]}
opens: [periods_absent, missed_period, irregular_periods]
findings:
  0.85: [periods_absent]
  usual: [missed_period]
  common: [irregular_periods, weight_loss, fatigue]
  occasional: [restricting_food, cold_intolerance, anxiety, low_libido]
  0.1: [infertility, hair_loss, vaginal_dryness, low_mood, slow_pulse, insomnia, dry_skin]
  0.08: [cold_hands_feet, poor_concentration, bone_pain]
  rare: [constipation, dizziness, fear_of_weight_gain]
  against: [pregnancy_test_positive, hot_flushes, excess_hair, nipple_discharge, weight_gain, nausea, breast_pain]
urgency: soon
lasts: [3mo, 1y]
advice: [Take a pregnancy test first., Eat regular meals and ease off hard training.]
watch: ['You faint, or keep losing weight.']
