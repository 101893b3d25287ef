name: Common peroneal nerve palsy
lay: Dropped foot from a squashed nerve
aka: [peroneal neuropathy, common fibular nerve palsy, fibular neuropathy]
icd10: G57.30
about: A nerve at the outer knee has been squashed. The foot drags or slaps as you walk.
incidence: {5: 0.5, 25: 7, 55: 16, 85: 14}
female: 0.35
risks: {limb_pressure: 25, kneeling_or_leaning: 5, immobility: 4, diabetes: 2, recent_surgery: 3}
duration: [1d, 2mo]
choices: {onset: [days, sudden], severity: [moderate]}
opens: [foot_drop, limb_weakness, numbness]
findings:
  always: [limb_weakness]
  0.95: [foot_drop]
  0.9: [knee_pain_outer, injury_direct_blow]
  usual: [numbness, numbness_feet, numbness_leg, leg_pain_one_sided]
  common: [leg_weakness, limp]
  occasional: [recurrent_falls, unsteady, clumsiness]
  0.1: [weight_loss, knee_pain, injury, leg_pain, muscle_wasting, burning_nerve_pain]
  against: [back_pain, numbness_both_sides, arm_weakness]
urgency: soon
lasts: [6w, 6mo]
advice: [Avoid crossing your legs or squatting., Take care not to trip.]
watch: ['Weakness spreads, or you lose bladder control.']
