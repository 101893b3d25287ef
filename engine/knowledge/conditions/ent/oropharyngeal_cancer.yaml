name: Oropharyngeal cancer
lay: Cancer of the tonsil or throat
aka: [tonsil cancer, tonsillar carcinoma, oropharyngeal squamous cell carcinoma]
icd10: C10.9
about: A cancer of the tonsil or back of the tongue. It is linked to smoking, alcohol and a common virus.
incidence: {22: 0, 42: 2, 62: 16, 85: 10}
female: 0.22
risks: {smoker: 5, heavy_alcohol: 4, chews_tobacco: 3, ex_smoker: 2, previous_sti: 2}
duration: [4w, 6mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [sore_throat, neck_lump, difficulty_swallowing]
findings:
  usual: [sore_throat, sore_throat_one_sided, neck_lump, neck_lump_hard_growing, hoarse_voice_over_3_weeks]
  common: [painful_swallowing, difficulty_swallowing, ear_pain, weight_loss, swollen_glands, swollen_glands_neck,
      swollen_glands_hard_fixed, swollen_glands_persistent]
  occasional: [tonsils_swollen, lump_in_throat_feeling, bad_breath, hoarse_voice, mouth_lump, fatigue, appetite_loss,
      neck_pain, difficulty_swallowing_solids, difficulty_swallowing_progressive]
  rare: [coughing_blood, jaw_stiffness, muffled_voice, mouth_pain, taste_change, mouth_ulcers, throat_clearing]
  against: [fever, runny_nose]
urgency: soon
lasts: ongoing
resources: [scan, specialist]
advice: [Ask for an urgent throat examination.]
watch: ['You breathe noisily, bleed or cannot swallow.']
