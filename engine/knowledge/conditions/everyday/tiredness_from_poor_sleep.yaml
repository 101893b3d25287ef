name: Insufficient sleep syndrome
lay: Tiredness from too little sleep
aka: [sleep debt, sleep deprivation fatigue, lifestyle-related tiredness]
icd10: Z72.820
about: Short or broken nights are leaving you tired. It should lift after a week or so of enough sleep.
incidence: {3: 60, 16: 1000, 32: 1100, 55: 450, 85: 120}
female: 0.55
risks: {short_sleep: 25, recent_stress: 2, time_zone_or_shift_change: 3, postpartum: 3, long_screen_use: 1.5,
    high_caffeine: 1.5}
duration: [2d, 3mo]
choices: {onset: [days, gradual], severity: [mild, moderate]}
opens: [fatigue, daytime_sleepiness, poor_concentration]
findings:
  always: [fatigue]
  0.9: [lightheaded]
  usual: [daytime_sleepiness]
  common: [poor_concentration, irritability]
  occasional: [headache, insomnia, unrefreshing_sleep, eye_strain, malaise]
  rare: [low_mood, memory_loss, muscle_twitching, mood_swings, body_aches, dizziness, general_weakness, anxiety,
      dry_eyes, increased_appetite]
  against: [fever, weight_loss, breathlessness, breathing_pauses_asleep, night_sweats, loss_of_interest, thirst]
urgency: self_care
raises:
  - {when: duration >= 4w, to: soon}
lasts: [3d, 2w]
advice: ['Keep regular hours, and avoid late caffeine and screens.', Do not drive when sleepy.]
watch: ['You stay tired despite enough sleep, or lose weight.']
