name: Metatarsalgia
lay: Pain in the ball of the foot
aka: [forefoot overload, stone bruise, sesamoiditis]
icd10: M77.40
about: The ball of the foot is overloaded. Running, thin soles or high heels can cause it.
incidence: {8: 0, 22: 100, 52: 280, 80: 220}
female: 0.68
risks: {strenuous_exercise: 3, obesity: 2, arthritis_history: 1.7, repetitive_activity: 2, tight_footwear: 3,
    running_or_jumping_sport: 3}
duration: [1w, 1y]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [foot_pain]
findings:
  always: [foot_pain]
  0.95: [forefoot_pain]
  0.9: [numbness_feet]
  0.85: [pain_worse_with_use]
  0.3: [hard_skin]
  occasional: [toe_pain, limp, forefoot_pain_pebble]
  0.1: [numbness, symptoms_recurrent, bony_tenderness, joint_pain]
  0.08: [bunion, foot_swelling, big_toe_pain, burning_nerve_pain]
  against: [fever, joint_hot_red, heel_pain]
urgency: self_care
raises:
  - {when: {any: [duration >= 6w, severity = severe]}, to: soon}
service: pharmacy
lasts: [3w, 3mo]
care: [pain_relief]
advice: [Wear cushioned shoes and rest from impact.]
watch: ['You cannot stand on it, or the skin breaks.']
