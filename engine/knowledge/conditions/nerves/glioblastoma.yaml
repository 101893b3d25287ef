name: Glioblastoma
lay: A fast-growing brain cancer
aka: [glioblastoma multiforme, high-grade glioma, malignant astrocytoma]
icd10: C71.9
about: A cancer that starts in the brain and grows over weeks.
incidence: {0: 0.1, 30: 0.4, 55: 3, 75: 7}
female: 0.4
risks: {radiation_exposure: 3}
duration: [2w, 3mo]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [headache, personality_change, memory_loss, one_sided_weakness, seizure]
findings:
  usual: [headache_progressive]
  0.6: [headache]
  common: [headache_worse_lying_or_morning, headache_most_days, personality_change, memory_loss, nausea, vomiting,
      one_sided_weakness, papilloedema, fatigue, getting_worse_quickly]
  occasional: [seizure, seizure_first, confusion, speech_difficulty, word_finding_difficulty, vision_change,
      blurred_vision, unsteady, poor_concentration, headache_worse_cough_strain, headache_wakes_from_sleep,
      vomiting_morning, drowsy, limb_weakness, weakness_progressive, clumsiness, arm_weakness, headache_both_sides,
      headache_one_sided, headache_severe, headache_worse_bending, leg_weakness, memory_loss_progressive,
      seizure_one_part, vision_loss, vision_loss_gradual, vision_loss_side]
  rare: [double_vision, one_sided_numbness, brisk_reflexes, dizziness, headache_back_of_head, headache_forehead,
      headache_throbbing, irritability]
  against: [fever]
urgency: today
lasts: ongoing
resources: [scan, specialist]
care: [no_driving]
advice: ['Do not drive, and have someone stay with you.']
watch: ['There is a fit, new weakness or growing sleepiness.']
