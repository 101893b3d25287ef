name: Specific phobia
lay: Phobia (a strong fear of one thing)
aka: [simple phobia, isolated phobia, phobic disorder, needle phobia, claustrophobia]
icd10: F40.298
about: One thing, such as heights, needles or flying, causes great fear. Facing it in small steps helps.
incidence: {2: 0, 7: 220, 25: 220, 55: 100, 80: 40}
female: 0.67
risks: {anxiety_history: 2, traumatic_event: 2, family_mental_illness: 1.5}
duration: [3mo, 15y]
choices: {onset: [gradual, sudden], severity: [moderate, mild]}
opens: [anxiety, specific_fear, avoidance]
findings:
  always: [anxiety]
  0.95: [specific_fear]
  0.9: [fainting_with_trigger]
  usual: [avoidance]
  common: [palpitations, sweating, panic_attacks, symptoms_recurrent]
  occasional: [tremor, breathlessness, dizziness, lightheaded, nausea, fast_pulse, sense_of_doom, chest_tightness,
      tearfulness]
  0.1: [on_edge, agitation, fear_of_going_out]
  rare: [insomnia, dry_mouth, nightmares, fainting]
  against: [constant_worry, flashbacks]
urgency: soon
service: mental_health
lasts: ongoing
care: [talk_to_someone]
advice: [Breathe slowly and face the fear in small steps., Ask about talking therapy.]
watch: [The fear stops you getting care that you need.]
