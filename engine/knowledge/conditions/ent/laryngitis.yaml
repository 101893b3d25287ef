name: Acute laryngitis
lay: Laryngitis
aka: [laryngitis, viral laryngitis, inflamed voice box]
icd10: J04.0
about: The voice box is inflamed by a virus or by too much shouting. The voice usually returns within two weeks.
incidence: {0: 80, 6: 300, 20: 1100, 50: 1100, 80: 550}
female: 0.6
risks: {recent_cold: 4, smoker: 1.7, reflux_history: 1.5, sick_contact: 1.5, voice_overuse: 4, inhaled_steroid: 1.5}
duration: [1d, 10d]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [hoarse_voice, sore_throat]
findings:
  0.99: [hoarse_voice]
  usual: [cough_dry, swollen_glands_neck]
  0.6: [sore_throat, cough]
  common: [throat_clearing]
  0.3: [runny_nose, blocked_nose, itchy_throat]
  occasional: [painful_swallowing, malaise, fatigue, lump_in_throat_feeling, postnasal_drip, red_throat,
      cough_productive]
  0.12: [fever, headache, sneezing, swollen_glands]
  0.08: [body_aches, chills]
  rare: [dry_mouth]
  against: [high_fever, sore_throat_severe]
urgency: self_care
raises:
  - {when: {any: [breathlessness, difficulty_swallowing]}, to: today}
  - {when: duration >= 3w, to: soon}
service: pharmacy
lasts: [4d, 2w]
care: [fluids, sore_throat_care, stop_smoking]
advice: ['Rest your voice, and do not whisper or shout.', Sip water often and keep away from smoke.]
watch: [It gets hard to breathe or swallow., Your voice is still hoarse after three weeks.]
