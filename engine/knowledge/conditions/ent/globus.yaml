name: Globus pharyngeus
lay: Feeling of a lump in the throat
aka: [globus sensation, globus hystericus, globus]
icd10: R09.A2
about: The throat feels as if it holds a lump, but nothing blocks it. Eating is normal.
incidence: {6: 0, 20: 150, 45: 330, 80: 120}
female: 0.66
risks: {recent_stress: 3, anxiety_history: 3, reflux_history: 2}
duration: [1w, 1y]
choices: {onset: [gradual, days], severity: [mild]}
opens: [lump_in_throat_feeling]
findings:
  always: [lump_in_throat_feeling]
  usual: [difficulty_swallowing_intermittent]
  common: [throat_clearing, anxiety, symptoms_worse_with_stress]
  0.3: [symptoms_recurrent, health_worry]
  0.1: [difficulty_swallowing, heartburn, postnasal_drip, dry_mouth, belching, itchy_throat, acid_regurgitation]
  rare: [throat_tightness, hoarse_voice, sore_throat, cough, low_mood, insomnia]
  against: [weight_loss, painful_swallowing, neck_lump, difficulty_swallowing_progressive, fever]
urgency: soon
lasts: [2w, 6mo]
advice: [Sip water instead of clearing your throat.]
watch: ['Swallowing hurts, food sticks or you lose weight.']
