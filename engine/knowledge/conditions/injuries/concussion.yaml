name: Concussion
lay: Concussion
aka: [mild traumatic brain injury, mild TBI, mTBI, concussed]
icd10: S06.0X0A
about: A knock has shaken the brain and upset how it works for a while. Most people recover within a month.
incidence: {0: 150, 5: 350, 15: 1100, 25: 500, 50: 250, 85: 500}
female: 0.44
risks: {past_head_injury: 3, recent_binge_drinking: 1.5}
requires: [head_injury]
duration: [30min, 10d]
choices: {onset: [sudden, hours], severity: [moderate, mild]}
opens: [head_injury, headache, dizziness, poor_concentration, confusion]
findings:
  0.9: [headache]
  usual: [blurred_vision]
  0.65: [dizziness, poor_concentration, fatigue]
  common: [nausea, photophobia, injury_direct_blow, injury_fall, injury_during_sport, lightheaded, headache_both_sides]
  0.3: [phonophobia, unsteady, vision_change, irritability, headache_worse_activity]
  occasional: [confusion, head_injury_amnesia, memory_loss, drowsy, neck_pain, vomiting, insomnia, bruising,
      scalp_tenderness, malaise, daytime_sleepiness, headache_throbbing, headache_forehead, headache_back_of_head,
      headache_tight_band, vertigo, memory_loss_repeating_questions]
  0.12: [head_injury_knocked_out, tinnitus, injury_road_accident, anxiety, low_mood, mood_swings, feeling_unreal]
  0.1: [skin_lump, wound, face_injury, assault, fainting, neck_injury, clumsiness, double_vision, personality_change,
      headache_severe]
  rare: [eye_strain, tearfulness, neck_stiffness, appetite_loss, irritable_child, injury_high_energy]
  against: [one_sided_weakness, unequal_pupils, fever]
urgency: today
raises:
  - {when: {any: [anticoagulant, bleeding_disorder, vomiting, drowsy, headache_progressive, headache_severe]},
      to: emergency}
lasts: [1w, 4w]
resources: [scan]
care: [rest, no_driving]
advice:
  - Stop sport at once, and do not go back until a clinician agrees.
  - Rest and limit screens for a day or two, with an adult nearby.
  - Do not drink alcohol.
watch: [The headache gets worse or you vomit., 'You become hard to wake, confused or weak.', You have a fit.]
