name: Nausea and vomiting of pregnancy
lay: Morning sickness
aka: [pregnancy sickness, emesis gravidarum, NVP]
icd10: O21.9
about: Feeling sick is very common in early pregnancy, at any time of day. It usually eases by 20 weeks.
incidence: {11: 0, 16: 250, 24: 1200, 32: 1600, 41: 400, 48: 10, 55: 0}
female: 1
risks: {pregnancy_over_20_weeks: 0.05, migraine_history: 1.3, pregnancy_early: 8, pregnancy_multiple: 1.5}
requires: [pregnant]
duration: [3d, 2mo]
choices: {onset: [days, gradual], severity: [mild, moderate]}
opens: [nausea, vomiting]
findings:
  always: [nausea, pregnancy_test_positive]
  usual: [lightheaded]
  0.7: [vomiting, vomiting_morning]
  common: [fatigue, missed_period]
  0.3: [appetite_loss, breast_pain, vomiting_after_meals]
  occasional: [taste_change, heartburn, urinary_frequency]
  0.1: [dizziness, constipation, bloating, headache, belching, drooling, malaise]
  against: [fever, vomiting_persistent, weight_loss, diarrhoea, abdominal_pain, reduced_urine, vomiting_blood]
urgency: self_care
raises:
  - {when: {any: [reduced_urine, dark_urine, weight_loss, abdominal_pain, fever]}, to: today}
  - {when: severity = severe, to: today}
lasts: [4w, 3mo]
care: [fluids, rest]
advice: ['Eat small, plain meals often, and sip drinks.', Ask your midwife about safe sickness medicine.]
watch: ['You cannot keep drinks down for a day, or pass little urine.']
