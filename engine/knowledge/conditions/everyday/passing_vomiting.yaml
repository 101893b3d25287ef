name: Self-limiting vomiting
lay: A passing bout of sickness
aka: [non-specific vomiting, isolated vomiting]
icd10: R11.10
about: Being sick once or twice with nothing else wrong. It often follows rich food or a slight bug, and stops within a day.
incidence: {0: 100, 1: 2500, 8: 2000, 20: 1000, 50: 400, 80: 100}
duration: [1h, 1d]
choices: {onset: [sudden, hours], severity: [mild]}
opens: [vomiting]
findings:
  always: [vomiting]
  common: [nausea]
  occasional: [vomiting_after_meals, appetite_loss]
  rare: [fatigue, bloating, belching, malaise]
  against: [vomiting_persistent, feels_very_ill, fever, abdominal_pain, headache, drowsy, reduced_urine]
urgency: self_care
raises:
  - {when: {any: [duration >= 2d, severity = severe, vomiting_persistent, age < 1y, age >= 75y, frailty, diabetes,
      weak_immunity, steroid_use, pregnant]}, to: today}
lasts: [4h, 1d]
resources: []
care: [rehydration, rest]
advice: [Take small sips often., Eat plain food when you feel able.]
watch:
  - You keep being sick, or no drink stays down.
  - Get emergency help for blood or green fluid in the vomit, or bad pain in the belly, chest or head.
