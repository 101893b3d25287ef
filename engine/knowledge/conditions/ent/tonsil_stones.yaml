name: Tonsilloliths
lay: Tonsil stones
aka: [tonsillolith, tonsillar calculi, tonsil debris]
icd10: J35.8
about: Small white lumps of debris have collected in the tonsils. They smell but are harmless.
incidence: {4: 0, 12: 80, 22: 250, 45: 120, 80: 20}
female: 0.58
risks: {smoker: 1.3, recent_sore_throat: 2, poor_dental_care: 1.5}
duration: [5d, 1y]
choices: {onset: [gradual, days], severity: [mild]}
opens: [bad_breath, lump_in_throat_feeling, sore_throat, tonsil_lumps]
findings:
  0.9: [tonsil_lumps]
  usual: [bad_breath]
  common: [lump_in_throat_feeling, sore_throat, symptoms_recurrent, taste_change, sore_throat_one_sided]
  occasional: [tonsils_swollen, throat_clearing, white_patches_mouth, itchy_throat, tonsil_pus]
  0.1: [ear_pain, cough, painful_swallowing, difficulty_swallowing, postnasal_drip]
  against: [fever, sore_throat_severe, malaise]
urgency: self_care
lasts: [1w, 8w]
advice: [Gargle with water after meals., Do not poke them with anything sharp.]
watch: ['One tonsil keeps growing, or you get a fever.']
