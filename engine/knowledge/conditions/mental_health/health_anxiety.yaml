name: Illness anxiety disorder
lay: Health anxiety
aka: [hypochondriasis, hypochondria, somatic symptom disorder, somatisation disorder]
icd10: F45.21
about: Worry about being ill takes over, even after normal tests. The distress is real and can be treated.
incidence: {7: 0, 16: 120, 30: 300, 55: 220, 80: 90}
female: 0.58
risks: {anxiety_history: 5, depression_history: 2, recent_stress: 2, bereavement: 2}
duration: [3mo, 5y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [anxiety, health_worry]
findings:
  always: [anxiety]
  0.93: [health_worry]
  common: [constant_worry, insomnia, symptoms_recurrent, symptoms_worse_with_stress]
  occasional: [fatigue, palpitations, headache, poor_concentration, low_mood, obsessions, compulsions, panic_attacks,
      abdominal_pain, dizziness, on_edge, body_aches, racing_thoughts, chest_tightness, irritability, sense_of_doom]
  0.1: [chest_pain, numbness, nausea, bloating, muscle_twitching, avoidance, lump_in_throat_feeling, breathlessness,
      sweating]
  against: [fever, weight_loss]
urgency: soon
service: mental_health
lasts: ongoing
care: [talk_to_someone]
advice: [Try to see the same doctor each time., Cut down on checking your body and searching online.]
watch: [You have a new or severe symptom., You think about harming yourself.]
