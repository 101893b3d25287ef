name: Meningioma
lay: A slow growth on the brain's lining
aka: [benign meningioma, intracranial meningioma, meningeal tumour]
icd10: D32.9
about: A growth on the lining of the brain. It is usually not cancer, but it can press on the brain.
incidence: {8: 0, 35: 1, 60: 4, 82: 7}
female: 0.7
risks: {radiation_exposure: 6, progestogen_contraception: 1.5}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [headache, seizure, vision_change, personality_change]
findings:
  usual: [headache, headache_progressive]
  common: [headache_most_days, headache_worse_lying_or_morning]
  occasional: [seizure, seizure_first, seizure_one_part, vision_change, blurred_vision, vision_loss,
      vision_loss_gradual, personality_change, memory_loss, limb_weakness, weakness_progressive, leg_weakness,
      unsteady, poor_concentration, nausea, dizziness, papilloedema, arm_weakness, fatigue, headache_both_sides,
      headache_one_sided, headache_severe, headache_wakes_from_sleep, headache_worse_bending,
      headache_worse_cough_strain, memory_loss_progressive, vision_loss_side, vomiting_morning, word_finding_difficulty]
  rare: [smell_loss, double_vision, hearing_loss, numbness, bulging_eye, vomiting, brisk_reflexes, clumsiness,
      confusion, drowsy, headache_back_of_head, headache_forehead, headache_throbbing, irritability,
      one_sided_weakness, speech_difficulty]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [scan, specialist]
advice: [Do not drive if you have had a fit or your sight has changed.]
watch: ['There is a fit, new weakness or growing sleepiness.']
