name: Attention deficit hyperactivity disorder
lay: ADHD
aka: [attention deficit disorder, ADD, hyperkinetic disorder, adult ADHD]
icd10: F90.9
about: A lifelong pattern of poor focus, restlessness or acting without thinking. Support and treatment help.
incidence: {2: 0, 4: 300, 8: 1100, 16: 500, 30: 280, 55: 50, 75: 3}
female: 0.33
risks: {born_premature: 2, family_mental_illness: 2, family_same_problem: 3}
duration: [6mo, 15y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [poor_concentration, hyperactivity, inattention_since_childhood]
findings:
  0.93: [poor_concentration]
  0.88: [inattention_since_childhood]
  usual: [hyperactivity]
  common: [reckless_behaviour, irritability]
  occasional: [insomnia, mood_swings, agitation, anxiety, memory_loss, racing_thoughts]
  0.1: [low_mood, clumsiness, unstable_relationships, developmental_delay, social_communication_difficulty,
      sensory_sensitivity, symptoms_worse_with_stress]
  rare: [tics, irritable_child, staring_spells]
  against: [hallucinations, elevated_mood, loss_of_skills]
urgency: soon
service: mental_health
lasts: ongoing
advice: [Note examples from home and from school or work., Use routines and break tasks into small steps.]
watch: [Behaviour puts someone in danger., Mood becomes very low.]
