name: Primary tinnitus
lay: Ringing in the ears without disease
aka: [subjective tinnitus, idiopathic tinnitus, tinnitus]
icd10: H93.19
about: You hear ringing or buzzing with no outside source. It is common and often fades into the background.
incidence: {5: 0, 18: 150, 45: 400, 65: 650, 85: 450}
female: 0.48
risks: {loud_noise_exposure: 4, recent_stress: 2, anxiety_history: 1.7, depression_history: 1.4, nsaid_use: 1.2}
duration: [5d, 3y]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [tinnitus]
findings:
  always: [tinnitus]
  usual: [hearing_loss_gradual]
  0.3: [insomnia]
  occasional: [hearing_loss, anxiety, poor_concentration, tinnitus_one_side, symptoms_worse_with_stress]
  0.1: [phonophobia, irritability, low_mood, ear_fullness]
  rare: [headache, fatigue]
  against: [tinnitus_pulsing, vertigo, ear_pain, ear_discharge]
urgency: soon
raises:
  - {when: tinnitus_pulsing, to: today}
lasts: ongoing
advice: [Soft background sound can help at night.]
watch: ['The sound beats with your pulse, or hearing suddenly drops.']
