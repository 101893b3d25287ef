name: Social anxiety disorder
lay: Social anxiety
aka: [social phobia, performance anxiety, social anxiety neurosis]
icd10: F40.10
about: A strong fear of being watched or judged by others. Talking therapy works well.
incidence: {4: 0, 10: 200, 17: 650, 30: 350, 55: 100, 80: 20}
female: 0.57
risks: {anxiety_history: 3, family_mental_illness: 2, depression_history: 2}
duration: [3mo, 10y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [anxiety, social_fear, social_withdrawal, avoidance]
findings:
  always: [anxiety]
  0.93: [social_fear]
  usual: [avoidance, lightheaded]
  common: [social_withdrawal, sweating, facial_flushing, palpitations, tremor]
  occasional: [panic_attacks, constant_worry, nausea, dry_mouth, low_mood, fast_pulse, guilt_worthlessness, insomnia,
      on_edge, symptoms_recurrent, specific_fear, symptoms_worse_with_stress, racing_thoughts]
  0.1: [fear_of_going_out, excessive_sweating, poor_concentration, dizziness, breathlessness, lump_in_throat_feeling,
      hot_flushes]
  rare: [abdominal_pain, diarrhoea, chest_tightness]
  against: [hallucinations, delusions]
urgency: soon
service: mental_health
lasts: ongoing
care: [talk_to_someone]
advice: [Face feared situations in small steps., Do not use alcohol to cope.]
watch: [You think about harming yourself., You cannot go to work or school.]
