name: Acute stress reaction
lay: Shock after a frightening event
aka: [acute stress disorder, acute crisis reaction, psychological shock]
icd10: F43.0
about: The mind and body are reacting to a recent frightening event. This usually settles within a month.
incidence: {2: 0, 8: 100, 22: 380, 50: 280, 80: 100}
female: 0.62
risks: {traumatic_event: 60, recent_stress: 4, bereavement: 2}
duration: [6h, 4w]
choices: {onset: [hours, days, sudden], severity: [moderate, severe]}
opens: [anxiety, flashbacks, insomnia, nightmares, feeling_unreal]
findings:
  usual: [anxiety, insomnia, on_edge]
  0.6: [flashbacks]
  common: [nightmares, avoidance, feeling_unreal, poor_concentration, tearfulness, irritability]
  occasional: [palpitations, sweating, tremor, low_mood, agitation, panic_attacks, social_withdrawal, appetite_loss,
      fatigue, guilt_worthlessness, headache, nausea, injury, assault, injury_road_accident, constant_worry,
      racing_thoughts, symptoms_worse_with_stress, fast_pulse]
  0.1: [mood_swings, loss_of_interest, fear_of_going_out]
  rare: [memory_loss, chest_tightness, dizziness, breathlessness]
urgency: soon
service: mental_health
lasts: [3d, 4w]
care: [talk_to_someone, rest]
advice: [Stay near people you trust and keep a simple routine., Avoid alcohol and drugs.]
watch: ['You do not feel safe, or think about harming yourself.']
