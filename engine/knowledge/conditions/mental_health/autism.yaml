name: Autism spectrum disorder
lay: Autism
aka: [autistic spectrum condition, ASD in development, Asperger syndrome, autistic disorder]
icd10: F84.0
about: The brain works in a different way, which shapes talking, play and the senses. The right support helps.
incidence: {0.5: 0, 2: 600, 4: 700, 10: 300, 20: 90, 45: 25, 75: 2}
female: 0.25
risks: {born_premature: 2, family_mental_illness: 1.5, family_same_problem: 3}
duration: [6mo, 15y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [social_communication_difficulty, repetitive_behaviour, developmental_delay]
findings:
  0.93: [social_communication_difficulty]
  0.85: [repetitive_behaviour]
  usual: [sensory_sensitivity]
  0.6: [developmental_delay]
  common: [social_withdrawal]
  occasional: [irritability, anxiety, phonophobia, insomnia, hyperactivity, poor_concentration, irritable_child,
      compulsions, agitation, toe_walking, avoidance, mood_swings]
  0.1: [loss_of_skills, clumsiness, restricting_food, constipation, social_fear, obsessions, crying_excessively,
      staring_spells, poor_feeding]
  rare: [self_harm, pica, tics]
urgency: soon
lasts: ongoing
advice: ['Note what you see, and ask for an assessment.', Calm places and steady routines can help.]
watch: ['Skills are being lost, or there are fits.']
