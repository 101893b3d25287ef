name: Diphtheria
lay: Diphtheria
aka: [pharyngeal diphtheria, respiratory diphtheria, Corynebacterium diphtheriae infection]
icd10: A36.9
about: This rare infection coats the throat with a grey layer. It can block breathing and harm the heart.
incidence: {0: 0.02, 6: 0.06, 30: 0.02, 70: 0.02}
risks: {unvaccinated: 100, recent_travel: 30, crowded_living: 4}
duration: [1d, 6d]
choices: {onset: [days], severity: [severe, moderate]}
opens: [sore_throat, fever, difficulty_swallowing]
findings:
  0.93: [sore_throat]
  usual: [fever, tonsil_pus, malaise, painful_swallowing, swollen_glands, swollen_glands_neck, grey_throat_membrane]
  common: [neck_swelling_under_jaw, difficulty_swallowing, hoarse_voice, white_patches_mouth, bad_breath,
      sore_throat_severe, general_weakness, tonsils_swollen, fatigue, red_throat]
  occasional: [breathlessness, stridor, cough, cough_barking, headache, drooling, runny_nose, fast_pulse,
      muffled_voice, neck_lump, chills, appetite_loss]
  rare: [palpitations, skin_ulcer]
urgency: emergency
lasts: [2w, 6w]
resources: [labs, injected_drugs, specialist]
advice: ['Tell the hospital before you go in, as it is catching.']
watch: [Breathing is noisy or hard.]
