name: Obsessive-compulsive disorder
lay: OCD (unwanted thoughts and rituals)
aka: [OCD, obsessional neurosis, obsessive compulsive neurosis]
icd10: F42.9
about: Unwanted thoughts keep returning, and rituals such as washing or checking ease them briefly. It can be treated.
incidence: {4: 0, 10: 120, 20: 280, 40: 130, 75: 25}
female: 0.55
risks: {anxiety_history: 3, family_mental_illness: 2.5, postpartum: 2, recent_stress: 1.5, depression_history: 2}
duration: [2mo, 10y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [obsessions, compulsions, anxiety]
findings:
  0.9: [obsessions, compulsions, rash_hands]
  usual: [anxiety]
  common: [constant_worry, avoidance, repetitive_behaviour]
  occasional: [low_mood, guilt_worthlessness, insomnia, poor_concentration, irritability, social_withdrawal,
      health_worry, specific_fear, fatigue, symptoms_worse_with_stress, racing_thoughts]
  0.1: [dry_skin, rash_dry_cracked, panic_attacks, on_edge, rash, agitation, tearfulness]
  rare: [tics, suicidal_thoughts, hand_pain]
  against: [hallucinations, delusions]
urgency: soon
service: mental_health
lasts: ongoing
care: [talk_to_someone]
advice: [Note the thoughts and how long the rituals take., Ask about talking therapy.]
watch: [You think about harming yourself., Rituals stop you eating or leaving home.]
