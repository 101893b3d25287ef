name: Benign eyelid myokymia
lay: Harmless eyelid twitch
aka: [eyelid myokymia, eye twitch, ocular myokymia, benign eyelid twitching]
icd10: G51.4
about: A tiny muscle in the lid is flickering. Tiredness, stress and caffeine often set it off.
incidence: {3: 5, 20: 280, 45: 260, 85: 50}
female: 0.62
risks: {high_caffeine: 3, recent_stress: 3, short_sleep: 3, long_screen_use: 2}
duration: [4h, 4w]
choices: {onset: [sudden, days], severity: [mild]}
opens: [muscle_twitching]
findings:
  always: [muscle_twitching, muscle_twitching_eyelid]
  occasional: [fatigue, eye_strain, symptoms_recurrent, symptoms_worse_with_stress, insomnia]
  rare: [dry_eyes, anxiety, gritty_eye, headache, daytime_sleepiness]
  against: [face_droop, droopy_eyelid, vision_change, red_eye, limb_weakness]
urgency: self_care
raises:
  - {when: duration >= 3w, to: soon}
lasts: [2d, 3w]
care: [rest]
advice: ['Get more sleep, cut down on caffeine and take screen breaks.']
watch: [The twitch spreads down the face or shuts the eye.]
