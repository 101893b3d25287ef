name: Burnout
lay: Exhaustion from long-term stress
aka: [occupational burnout, work-related stress, burnout syndrome, stress-related exhaustion]
icd10: Z73.0
about: Long-term stress from work or caring has worn you out. Rest and changes to the load help.
incidence: {12: 0, 20: 350, 35: 800, 55: 650, 72: 60}
female: 0.58
risks: {recent_stress: 15, high_caffeine: 1.5, short_sleep: 2}
duration: [1mo, 1y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [fatigue, irritability, poor_concentration, insomnia, work_exhaustion]
findings:
  0.92: [fatigue]
  0.9: [work_exhaustion]
  usual: [headache_both_sides]
  0.6: [irritability, poor_concentration, insomnia]
  common: [loss_of_interest, anxiety, headache, unrefreshing_sleep, symptoms_better_away_from_work,
      symptoms_worse_with_stress]
  occasional: [low_mood, constant_worry, tearfulness, social_withdrawal, body_aches, neck_pain, daytime_sleepiness,
      headache_tight_band, on_edge, racing_thoughts, mood_swings, muscle_stiffness, guilt_worthlessness]
  0.1: [back_pain, dizziness, frequent_infections]
  0.08: [memory_loss, appetite_loss, palpitations, indigestion, hopelessness, low_libido]
  against: [fever, weight_loss, suicidal_thoughts]
urgency: self_care
raises:
  - {when: {any: [low_mood_most_days_two_weeks, hopelessness]}, to: soon}
service: mental_health
lasts: [1mo, 6mo]
care: [talk_to_someone, rest]
advice: [Take breaks and protect your sleep., See a doctor if rest does not help within a few weeks.]
watch: [You feel hopeless or think about harming yourself.]
