name: Jet lag
lay: Body clock upset after a flight
aka: [jet lag disorder, time zone change syndrome, circadian rhythm sleep disorder]
icd10: G47.25
about: Your body clock has not yet caught up with a new time zone. It resets in a few days.
incidence: {1: 20, 20: 120, 50: 140, 80: 40}
risks: {recent_flight: 8, recent_travel: 3, long_journey: 2, time_zone_or_shift_change: 100}
duration: [1d, 8d]
choices: {onset: [days, hours], severity: [mild]}
opens: [insomnia, fatigue, daytime_sleepiness]
findings:
  0.9: [lightheaded]
  0.85: [insomnia, fatigue]
  usual: [daytime_sleepiness]
  common: [poor_concentration, early_waking]
  occasional: [irritability, headache, appetite_loss, malaise, indigestion, constipation, unrefreshing_sleep]
  0.1: [diarrhoea, mood_swings]
  rare: [nausea, bloating, low_mood, dizziness]
  against: [fever]
urgency: self_care
service: pharmacy
lasts: [2d, 10d]
care: [fluids]
advice: ['Get daylight, and eat and sleep by local time.', Do not drive while sleepy.]
watch: ['You get a fever, a swollen leg or breathlessness.']
