name: Dementia with Lewy bodies
lay: Lewy body dementia
aka: [DLB, Lewy body disease, Parkinson's disease dementia]
icd10: G31.83
about: This dementia brings good and bad days, seeing things and slow movement.
incidence: {45: 0, 62: 10, 74: 70, 86: 190}
female: 0.38
risks: {parkinsons_history: 8, dementia_history: 4}
duration: [4mo, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [memory_loss, hallucinations, confusion]
findings:
  0.9: [lightheaded_on_standing, lightheaded]
  0.85: [memory_loss, seeing_things, confusion_fluctuating]
  usual: [hallucinations, memory_loss_progressive, memory_loss_affects_daily_life, paranoia]
  0.6: [confusion, acting_out_dreams, slow_movement]
  common: [muscle_stiffness, unsteady, shuffling_gait, recurrent_falls, daytime_sleepiness, poor_concentration,
      cogwheel_rigidity]
  occasional: [tremor, tremor_at_rest, delusions, low_mood, constipation, staring_spells, personality_change,
      dizziness, loss_of_interest, drowsy, agitation, insomnia, reduced_mobility, nightmares]
  0.1: [smell_loss, urinary_incontinence, anxiety, fainting, postural_drop, speech_slowly_worsening]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs, scan]
care: [no_driving]
advice: ['Keep a diary of changes, and make the home safe from falls.']
watch: ['Confusion suddenly worsens, or there is a fever.']
