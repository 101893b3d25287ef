name: Motion sickness
lay: Travel sickness
aka: [kinetosis, seasickness, car sickness, airsickness]
icd10: T75.3XXA
about: Movement confuses the sense of balance and makes you feel sick. It passes after the ride ends.
incidence: {1: 20, 8: 600, 18: 250, 50: 150, 85: 40}
female: 0.62
risks: {migraine_history: 2.5, long_journey: 6, recent_flight: 2, recent_travel: 2}
duration: [20min, 2d]
choices: {onset: [hours, sudden], severity: [mild, moderate]}
opens: [nausea, vomiting, dizziness, symptoms_during_travel]
findings:
  always: [nausea, symptoms_during_travel]
  common: [vomiting, dizziness, pallor, symptoms_recurrent, sweating]
  occasional: [cold_sweat, headache, fatigue, malaise, lightheaded, appetite_loss, headache_forehead,
      general_weakness, abdominal_pain]
  rare: [vertigo, belching, drooling, unsteady, drowsy, daytime_sleepiness, anxiety, facial_flushing]
  against: [fever, diarrhoea, hearing_loss, tinnitus, abdominal_pain_severe]
urgency: self_care
lasts: [1h, 1d]
care: [fluids]
advice:
  - Look at the horizon, get fresh air and put screens away.
  - Ask a pharmacist about travel sickness remedies.
watch: [It goes on for more than a day after the trip.]
