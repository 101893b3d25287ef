name: Vascular dementia
lay: Dementia from poor blood flow
aka: [multi-infarct dementia, vascular cognitive impairment, post-stroke dementia]
icd10: F01.50
about: Small strokes have harmed thinking and memory. It often worsens in steps.
incidence: {42: 0, 60: 20, 72: 150, 85: 700}
female: 0.47
risks: {previous_stroke: 8, hypertension: 3, diabetes: 2, smoker: 1.7, atrial_fibrillation_history: 2,
    high_cholesterol: 1.5, dementia_history: 6, coronary_disease: 1.5}
duration: [3mo, 4y]
choices: {onset: [gradual], severity: [moderate]}
opens: [memory_loss, confusion]
findings:
  0.93: [memory_loss]
  0.9: [word_finding_difficulty]
  usual: [memory_loss_stepwise, memory_loss_affects_daily_life, poor_concentration]
  common: [memory_loss_progressive, unsteady, confusion, personality_change]
  occasional: [low_mood, urinary_incontinence, slow_movement, mood_swings, loss_of_interest, recurrent_falls,
      shuffling_gait, self_neglect, memory_loss_repeating_questions, speech_difficulty, irritability,
      social_withdrawal, confusion_fluctuating, urinary_urgency, reduced_mobility, disorganised_behaviour]
  0.1: [one_sided_weakness, brisk_reflexes, agitation, anxiety, insomnia, limb_weakness]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs, scan]
care: [no_driving]
advice: ['Bring someone who knows you well, and a list of medicines.']
watch: ['There is sudden confusion, weakness or trouble speaking.']
