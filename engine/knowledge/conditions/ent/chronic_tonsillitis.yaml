name: Chronic tonsillitis
lay: Tonsils that keep getting infected
aka: [recurrent tonsillitis, chronic cryptic tonsillitis, persistent tonsillitis]
icd10: J35.01
about: The tonsils stay inflamed or get infected many times a year.
incidence: {1: 0, 6: 220, 19: 160, 40: 25, 70: 2}
female: 0.58
risks: {recent_antibiotics: 4, recent_sore_throat: 5, smoker: 1.4}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [sore_throat, tonsils_swollen, bad_breath]
findings:
  always: [sore_throat]
  usual: [symptoms_recurrent, tonsils_swollen]
  common: [bad_breath, painful_swallowing, frequent_infections, swollen_glands, swollen_glands_neck, tonsil_lumps,
      breathing_pauses_asleep]
  occasional: [tonsil_pus, fever, snoring, fatigue, difficulty_swallowing, ear_pain, red_throat, mouth_breathing,
      lump_in_throat_feeling, malaise, swollen_glands_tender, throat_clearing]
  rare: [cough, headache, appetite_loss, hoarse_voice, daytime_sleepiness, taste_change]
  against: [weight_loss]
urgency: soon
lasts: [2mo, 1y]
care: [sore_throat_care]
advice: [Keep a diary of each sore throat.]
watch: [You cannot swallow fluids or open your mouth.]
