name: Non-toxic ingestion
lay: Swallowed something of low risk
aka: [nontoxic ingestion, minimally toxic ingestion, benign accidental ingestion]
icd10: Z03.6
about: A taste of crayon, chalk, play dough or hand soap rarely does harm. It may cause a brief tummy upset.
incidence: {0: 400, 1.5: 1500, 5: 250, 12: 25, 50: 10, 88: 25}
requires: [swallowed_low_risk_substance]
duration: [5min, 6h]
choices: {onset: [sudden], severity: [mild]}
opens: [swallowed_low_risk_substance]
findings:
  common: [well_between_symptoms, no_symptoms]
  0.1: [swallowed_object]
  rare: [nausea, vomiting, diarrhoea, taste_change, swallowed_poison, odd_coloured_urine_or_stool]
  against: [overdose, drowsy, drooling, breathlessness, cough, swallowed_corrosive, wild_mushrooms_eaten,
      swallowed_battery_or_magnet]
urgency: self_care
raises:
  - {when: {any: [drowsy, drooling, breathlessness]}, to: emergency}
  - {when: {any: [cough, vomiting, abdominal_pain]}, to: today}
service: poisons
lasts: [1h, 1d]
advice:
  - Wipe out the mouth and give a sip of water.
  - Call a poisons centre if you are unsure what it was or how much.
watch: ['They cough, drool, get sleepy or keep being sick.']
