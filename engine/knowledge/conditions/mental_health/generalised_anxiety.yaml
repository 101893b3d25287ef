name: Generalised anxiety disorder
lay: Ongoing anxiety
aka: [generalized anxiety disorder, GAD, anxiety disorder, chronic anxiety]
icd10: F41.1
about: Worry that is hard to control on most days, often with tension and poor sleep. Treatment works well.
incidence: {3: 0, 8: 400, 16: 1700, 28: 2400, 50: 1800, 75: 900}
female: 0.66
risks: {anxiety_history: 6, recent_stress: 2.5, depression_history: 2, family_mental_illness: 1.6, high_caffeine: 1.4,
    traumatic_event: 1.5}
duration: [1mo, 5y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [anxiety, insomnia, on_edge, palpitations]
findings:
  always: [anxiety]
  0.9: [constant_worry]
  usual: [lightheaded, headache_both_sides, headache_tight_band]
  0.68: [on_edge, insomnia]
  0.55: [fatigue, poor_concentration, irritability]
  common: [symptoms_worse_with_stress]
  0.38: [muscle_stiffness, agitation, racing_thoughts]
  0.3: [unrefreshing_sleep]
  0.28: [palpitations, headache, low_mood]
  occasional: [sweating, tremor, nausea, dizziness, chest_tightness, panic_attacks, health_worry, symptoms_recurrent,
      social_fear, neck_stiffness]
  0.12: [breathlessness, abdominal_pain, diarrhoea, dry_mouth, lump_in_throat_feeling, neck_pain, tearfulness,
      appetite_loss, avoidance, fast_pulse]
  0.1: [indigestion, back_pain, shoulder_pain, body_aches]
  rare: [numbness, sense_of_doom, teeth_grinding, feeling_unreal, chest_pain, urinary_frequency, muscle_twitching,
      hot_flushes]
  against: [weight_loss, heat_intolerance]
urgency: soon
service: mental_health
lasts: ongoing
care: [talk_to_someone]
advice:
  - Cut down on caffeine and alcohol, and keep active.
  - Try slow breathing for a few minutes when worry builds.
watch:
  - You cannot manage daily life, or you think about hurting yourself.
  - You get chest pain, faint or lose weight without trying.
