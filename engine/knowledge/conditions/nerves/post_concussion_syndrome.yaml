name: Post-concussion syndrome
lay: Lasting symptoms after a concussion
aka: [postconcussional syndrome, persistent post-concussive symptoms, post-traumatic headache]
icd10: F07.81
about: Headache, dizziness and foggy thinking can linger for weeks after a head injury. Most people recover.
incidence: {2: 5, 15: 120, 35: 80, 75: 35}
female: 0.55
risks: {past_head_injury: 40, migraine_history: 1.5, anxiety_history: 1.5}
duration: [2w, 8mo]
choices: {onset: [days, gradual], severity: [moderate, mild]}
opens: [headache, dizziness, poor_concentration]
findings:
  0.95: [head_injury]
  0.9: [blurred_vision]
  0.88: [headache]
  usual: [poor_concentration, fatigue, injury]
  0.6: [dizziness]
  common: [memory_loss, irritability, insomnia, photophobia, phonophobia, headache_most_days, headache_both_sides]
  occasional: [anxiety, low_mood, nausea, neck_pain, headache_worse_activity, injury_during_sport,
      injury_road_accident, injury_fall, mood_swings, tinnitus, unsteady, lightheaded, vision_change,
      headache_tight_band, headache_throbbing, headache_recurrent, daytime_sleepiness, vertigo, head_injury_knocked_out]
  0.1: [personality_change, eye_strain]
  against: [headache_progressive, seizure, fever]
urgency: soon
lasts: [1mo, 6mo]
care: [pain_relief]
advice: [Build up activity in small steps., Avoid contact sport until you are cleared.]
watch: ['The headache keeps worsening, or you vomit or get drowsy.']
