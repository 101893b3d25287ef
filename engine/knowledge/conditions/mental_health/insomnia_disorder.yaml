name: Insomnia disorder
lay: Insomnia
aka: [insomnia, chronic insomnia, primary insomnia]
icd10: G47.00
about: Regular trouble getting to sleep or staying asleep. Changing sleep habits often helps.
incidence: {1: 150, 10: 300, 20: 1100, 45: 1700, 70: 2000}
female: 0.6
risks: {recent_stress: 3, high_caffeine: 2, anxiety_history: 1.8, depression_history: 1.8, bereavement: 2,
    postmenopausal: 1.3, short_sleep: 3, time_zone_or_shift_change: 2, long_screen_use: 1.3}
duration: [1w, 5y]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [insomnia]
findings:
  0.99: [insomnia]
  usual: [fatigue]
  0.6: [unrefreshing_sleep]
  common: [poor_concentration, irritability, early_waking, daytime_sleepiness, constant_worry]
  0.3: [racing_thoughts, anxiety, symptoms_worse_with_stress]
  0.15: [headache, low_mood, on_edge, memory_loss, symptoms_recurrent]
  rare: [mood_swings, nightmares, drowsy]
  against: [breathing_pauses_asleep, restless_legs, reduced_need_for_sleep]
urgency: self_care
raises:
  - {when: duration >= 1mo, to: soon}
lasts: [2w, 6mo]
advice:
  - Get up at the same time each day, and go to bed only when sleepy.
  - Avoid caffeine after midday, and screens or alcohol before bed.
  - Do not drive when sleepy.
watch:
  - Poor sleep lasts over a month or makes daily life hard.
  - You feel very low, or full of energy on almost no sleep.
