name: Nasal polyposis
lay: Nose polyps
aka: [nasal polyps, nasal polyp, sinonasal polyposis, Samter triad]
icd10: J33.9
about: Soft, harmless swellings in the nose block it and dull the sense of smell.
incidence: {6: 0, 18: 25, 45: 130, 65: 140, 85: 60}
female: 0.36
risks: {asthma_history: 6, hay_fever_history: 2, nsaid_use: 1.5}
duration: [6w, 3y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [blocked_nose, smell_loss, runny_nose]
findings:
  always: [blocked_nose]
  0.9: [nasal_polyps_seen]
  usual: [smell_loss, blocked_nose_over_3_months, headache_forehead]
  0.6: [runny_nose, postnasal_drip, runny_nose_clear]
  common: [taste_change, snoring, mouth_breathing]
  0.3: [sneezing, facial_pain, facial_pain_cheeks_forehead, runny_nose_thick_coloured, symptoms_recurrent]
  occasional: [headache, wheeze, cough, fatigue, dry_mouth, blocked_nose_one_side]
  0.1: [insomnia, ear_fullness, itchy_nose, unrefreshing_sleep, throat_clearing, bad_breath, frequent_infections]
  rare: [nosebleed]
  against: [fever]
urgency: soon
lasts: ongoing
advice: [Try a salt-water rinse.]
watch: ['Only one side is blocked and it bleeds, or your sight changes.']
