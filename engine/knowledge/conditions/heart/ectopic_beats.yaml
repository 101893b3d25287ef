name: Ectopic beats
lay: Harmless extra heartbeats
aka: [premature ventricular contractions, PVCs, premature atrial contractions, extrasystoles, benign palpitations]
icd10: I49.40
about: An early beat feels like a thump or a skip. In a healthy heart it is harmless.
incidence: {3: 5, 15: 120, 30: 450, 60: 550, 85: 400}
female: 0.58
risks: {high_caffeine: 3, recent_stress: 2, anxiety_history: 1.8, recent_binge_drinking: 1.5, pregnant: 2,
    smoker: 1.3, short_sleep: 2, stimulant_use: 2, heavy_alcohol: 1.4}
duration: [6h, 9mo]
choices: {onset: [sudden, gradual], severity: [mild]}
opens: [palpitations]
findings:
  always: [palpitations, palpitations_skipped_beats]
  usual: [symptoms_recurrent, palpitations_at_rest]
  common: [ecg_other_arrhythmia]
  occasional: [anxiety, palpitations_irregular, insomnia, fatigue, irregular_pulse, symptoms_worse_with_stress]
  rare: [dizziness, lightheaded, chest_pain, chest_pain_fleeting, cough, breathlessness, chest_tightness,
      lump_in_throat_feeling, health_worry, fast_pulse]
  against: [fainting, very_fast_pulse, palpitations_ongoing, palpitations_on_exertion]
urgency: self_care
raises:
  - {when: {any: [heart_disease, family_sudden_death, dizziness]}, to: soon}
lasts: [1d, 3mo]
resources: [labs, ecg_xray]
advice: ['Cut down on caffeine, alcohol and nicotine.', Book a heart tracing if they keep coming.]
watch: ['You faint, or get chest pain or breathlessness.']
