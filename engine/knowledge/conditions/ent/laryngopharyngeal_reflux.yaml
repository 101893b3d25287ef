name: Laryngopharyngeal reflux
lay: Silent reflux
aka: [reflux laryngitis, extra-oesophageal reflux, airway reflux]
icd10: K21.9
about: Stomach acid is rising up and irritating the throat, often without heartburn.
incidence: {8: 0, 22: 120, 50: 400, 80: 300}
female: 0.56
risks: {reflux_history: 4, obesity: 1.8, smoker: 1.5, high_caffeine: 1.5, heavy_alcohol: 1.5}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [throat_clearing, lump_in_throat_feeling, hoarse_voice, cough, sore_throat]
findings:
  usual: [throat_clearing, lump_in_throat_feeling, cough_dry]
  0.6: [hoarse_voice, cough, cough_over_3_weeks, hoarse_voice_over_3_weeks]
  common: [sore_throat, postnasal_drip, cough_after_eating, heartburn_worse_lying, difficulty_swallowing_intermittent]
  0.3: [acid_regurgitation, heartburn, cough_at_night, cough_worse_lying, symptoms_recurrent]
  occasional: [taste_change, bad_breath, difficulty_swallowing, belching, itchy_throat]
  0.1: [indigestion, dry_mouth]
  against: [fever, weight_loss, neck_lump]
urgency: soon
lasts: [2mo, 6mo]
care: [antacid]
advice: ['Eat smaller meals, and nothing in the three hours before bed.']
watch: ['Food sticks, you lose weight or hoarseness lasts over three weeks.']
