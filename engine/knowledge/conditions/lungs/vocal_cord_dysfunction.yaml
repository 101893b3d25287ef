name: Vocal cord dysfunction
lay: Voice box closing when breathing in
aka: [inducible laryngeal obstruction, paradoxical vocal fold motion, laryngospasm]
icd10: J38.3
about: The vocal cords close briefly when they should open. It feels like asthma, but inhalers do not help.
incidence: {5: 0, 15: 20, 35: 12, 70: 3}
female: 0.75
risks: {anxiety_history: 2.5, asthma_history: 3, reflux_history: 2, strenuous_exercise: 3, recent_stress: 2}
duration: [10min, 1y]
choices: {onset: [sudden], severity: [moderate]}
opens: [breathlessness, throat_tightness, stridor, wheeze]
findings:
  always: [breathlessness]
  usual: [breathlessness_episodic, breathlessness_sudden, throat_tightness, symptoms_recurrent,
      breathlessness_breathing_in]
  common: [stridor, hoarse_voice, breathlessness_on_exertion, wheeze, cough, inhaler_not_helping, anxiety,
      irritant_triggered, symptoms_worse_with_stress]
  occasional: [chest_tightness, lump_in_throat_feeling, throat_clearing, dizziness, heartburn, wheeze_with_exercise,
      cough_dry, breathlessness_air_hunger, lightheaded]
  rare: [numbness, difficulty_swallowing, choking]
  against: [fever, low_oxygen, rash, lip_swelling, inhaler_helps]
urgency: soon
lasts: ongoing
advice: ['In an attack, sniff in and blow out slowly through pursed lips.']
watch: ['An attack does not pass, or your lips or tongue swell.']
