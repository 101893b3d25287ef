name: Alcohol hangover
lay: Hangover
aka: [hangover, hungover, veisalgia]
icd10: F10.129
about: The after-effects of drinking too much alcohol. It clears by itself within about a day.
incidence: {11: 0, 16: 300, 22: 1400, 35: 700, 55: 250, 80: 30}
female: 0.43
risks: {heavy_alcohol: 2}
requires: [recent_binge_drinking]
duration: [1h, 1d]
choices: {onset: [hours], severity: [moderate, mild]}
opens: [headache, nausea, vomiting, fatigue]
findings:
  0.9: [red_eye_both]
  0.85: [headache, fatigue]
  usual: [nausea, thirst, headache_both_sides, lightheaded]
  0.6: [dry_mouth, malaise, headache_throbbing]
  common: [headache_forehead, abdominal_pain_upper_middle]
  0.4: [dizziness, poor_concentration, appetite_loss, headache_worse_activity]
  0.3: [vomiting, photophobia, general_weakness]
  occasional: [phonophobia, sweating, tremor, anxiety, irritability, body_aches, insomnia, daytime_sleepiness,
      dark_urine, vomiting_morning]
  0.12: [abdominal_pain, indigestion, diarrhoea, palpitations, heartburn, memory_loss]
  0.1: [fast_pulse, low_mood, red_eye]
  against: [fever, confusion, neck_stiffness]
urgency: self_care
raises:
  - {when: head_injury, to: emergency}
  - {when: {any: [duration > 2d, age < 16y]}, to: today}
service: pharmacy
lasts: [6h, 1d]
care: [fluids, rest, no_driving]
advice:
  - Sip water and eat plain food when you can.
  - Do not drink more alcohol. Ask a pharmacist before taking a painkiller.
watch:
  - You cannot keep fluids down, vomit blood or get bad belly pain.
  - You become confused, hard to wake or very shaky, or have a fit.
