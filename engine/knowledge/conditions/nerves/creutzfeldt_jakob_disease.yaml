name: Creutzfeldt-Jakob disease
lay: A very fast form of dementia
aka: [CJD, sporadic CJD, prion disease]
icd10: A81.00
about: A very rare brain disease causes memory and movement to fail over weeks or months.
incidence: {25: 0, 50: 0.15, 72: 0.8}
female: 0.52
risks: {family_same_problem: 4}
duration: [3w, 5mo]
choices: {onset: [gradual], severity: [severe]}
opens: [memory_loss, unsteady, personality_change, confusion]
findings:
  always: [memory_loss, memory_loss_progressive]
  usual: [memory_loss_affects_daily_life, unsteady, personality_change, involuntary_movements, muscle_twitching,
      getting_worse_quickly, confusion]
  common: [clumsiness, speech_slowly_worsening, vision_change]
  occasional: [seeing_things, hallucinations, insomnia, anxiety, low_mood, muscle_stiffness, recurrent_falls,
      slow_movement, agitation, poor_concentration, fatigue]
  rare: [seizure, blurred_vision, weight_loss, dizziness]
  against: [fever]
urgency: today
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Stay with the person and guard against falls.]
watch: ['There is a fit, fever or choking.']
