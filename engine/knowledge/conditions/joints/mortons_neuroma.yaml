name: Morton neuroma
lay: Irritated nerve between the toes
aka: [Morton's neuroma, interdigital neuroma, Morton's metatarsalgia]
icd10: G57.60
about: A nerve between the toes is thickened. It can feel like walking on a pebble.
incidence: {12: 0, 28: 35, 52: 140, 80: 60}
female: 0.78
risks: {strenuous_exercise: 2, obesity: 1.3, tight_footwear: 6, running_or_jumping_sport: 2}
duration: [1mo, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [foot_pain, numbness]
findings:
  always: [foot_pain]
  0.9: [forefoot_pain, numbness_feet]
  usual: [pain_worse_with_use, forefoot_pain_pebble]
  0.6: [numbness, burning_nerve_pain, toe_pain]
  0.1: [limp, symptoms_recurrent]
  against: [numbness_both_sides, foot_swelling, fever, heel_pain, joint_hot_red]
urgency: self_care
raises:
  - {when: duration>=4w, to: soon}
lasts: [2mo, 1y]
care: [pain_relief]
advice: ['Wear wide, low shoes with a soft pad.']
watch: ['Numbness spreads, or the foot turns red and swollen.']
