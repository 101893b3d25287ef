name: Eustachian tube dysfunction
lay: Blocked ear tube
aka: [eustachian tube blockage, eustachian catarrh, aeroplane ear, blocked eustachian tube]
icd10: H69.90
about: The tube between the ear and the nose is blocked. The ear feels full and may pop or crackle.
incidence: {1: 50, 7: 600, 30: 900, 80: 550}
female: 0.58
risks: {recent_cold: 5, recent_flight: 8, recent_dive: 8, hay_fever_history: 2.5, smoker: 1.4,
    recurrent_ear_infections: 2, high_altitude: 2}
duration: [1d, 3mo]
choices: {onset: [days, hours], severity: [mild]}
opens: [ear_fullness, hearing_loss, ear_pain, ear_popping]
findings:
  0.9: [ear_fullness]
  usual: [ear_popping]
  0.6: [hearing_loss]
  common: [ear_pain, blocked_nose, hearing_loss_one_side]
  0.3: [tinnitus, eardrum_dull, tinnitus_one_side, hearing_loss_fluctuating]
  occasional: [runny_nose, symptoms_recurrent, postnasal_drip]
  0.1: [dizziness, sneezing, facial_pain, headache, cough, sore_throat]
  rare: [unsteady, ear_itch]
  against: [fever, ear_discharge, ear_pain_on_touching, ear_pain_severe]
urgency: self_care
raises:
  - {when: duration > 3w, to: soon}
service: pharmacy
lasts: [1w, 6w]
advice: [Yawn or swallow often to open the tube.]
watch: ['Hearing drops suddenly, or you get fever or discharge.']
