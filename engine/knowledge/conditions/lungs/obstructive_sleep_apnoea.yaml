name: Obstructive sleep apnoea
lay: Sleep apnoea
aka: [obstructive sleep apnea, OSA, sleep apnea, sleep-disordered breathing]
icd10: G47.33
about: The throat closes again and again during sleep. This breaks up sleep and leaves you tired.
incidence: {0: 10, 5: 80, 18: 50, 40: 350, 60: 500, 85: 200}
female: 0.33
risks: {obesity: 6, hypertension: 2, diabetes: 1.6, heavy_alcohol: 1.5, sedative_use: 1.4, smoker: 1.3,
    atrial_fibrillation_history: 1.8}
duration: [2mo, 5y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [snoring, daytime_sleepiness, fatigue, headache, unrefreshing_sleep]
findings:
  0.9: [snoring]
  usual: [daytime_sleepiness, breathing_pauses_asleep, fatigue, headache_worse_lying_or_morning,
      breathlessness_waking_at_night, unrefreshing_sleep, night_sweats]
  common: [poor_concentration, headache, irritability]
  occasional: [dry_mouth, nocturia, insomnia, weight_gain, low_mood, memory_loss, low_libido, erectile_dysfunction,
      high_blood_pressure_reading, breathlessness, mouth_breathing, headache_recurrent, headache_both_sides,
      mood_swings]
  rare: [sweating, sore_throat, sudden_sleep_attacks, blocked_nose, heartburn, palpitations, tonsils_swollen,
      teeth_grinding]
  against: [fever]
varies:
  - when: age < 12y
    findings:
      usual: [mouth_breathing, tonsils_swollen]
      common: [daytime_sleepiness]
      occasional: [bedwetting, hyperactivity, blocked_nose]
urgency: soon
lasts: ongoing
advice: [Do not drive when sleepy. Sleep on your side and avoid evening alcohol.]
watch: [You nod off while driving or at work.]
