name: Vocal cord paralysis
lay: A vocal cord that does not move
aka: [vocal fold palsy, recurrent laryngeal nerve palsy, unilateral vocal cord palsy]
icd10: J38.01
about: The nerve to a vocal cord is not working. The voice is weak and drinks may go down the wrong way.
incidence: {0: 0.5, 30: 1.5, 65: 10}
female: 0.52
risks: {previous_neck_surgery: 40, recent_surgery: 6, active_cancer: 6, smoker: 2, thyroid_history: 3}
duration: [1w, 6mo]
choices: {onset: [days, sudden, gradual], severity: [mild, moderate]}
opens: [hoarse_voice, cough]
findings:
  always: [hoarse_voice]
  usual: [hoarse_voice_over_3_weeks]
  common: [cough, cough_after_eating, throat_clearing]
  occasional: [difficulty_swallowing, difficulty_swallowing_liquids, breathlessness, breathlessness_on_exertion,
      lump_in_throat_feeling, cough_dry]
  rare: [weight_loss, neck_lump, stridor, fatigue]
  against: [fever, sore_throat]
urgency: soon
lasts: [3mo, 1y]
resources: [scan, specialist]
advice: [Sip slowly and ask for a voice box examination.]
watch: [Your breathing becomes noisy or hard.]
