name: Adjustment disorder
lay: Struggling after a life change
aka: [adjustment reaction, situational depression, reactive depression, adjustment disorder with depressed mood]
icd10: F43.20
about: A stressful change has brought low mood or worry. It usually lifts with time and support.
incidence: {4: 0, 10: 250, 20: 900, 45: 750, 80: 350}
female: 0.6
risks: {recent_stress: 15, traumatic_event: 2, bereavement: 1.5}
duration: [1w, 4mo]
choices: {onset: [days, gradual], severity: [moderate, mild]}
opens: [low_mood, anxiety, tearfulness, insomnia]
findings:
  usual: [low_mood]
  0.6: [anxiety, tearfulness, insomnia]
  common: [irritability, poor_concentration, constant_worry, fatigue, symptoms_worse_with_stress, on_edge]
  occasional: [social_withdrawal, appetite_loss, loss_of_interest, headache, hopelessness, mood_swings,
      low_mood_most_days_two_weeks, racing_thoughts, agitation, work_exhaustion, unrefreshing_sleep, cannot_go_on]
  0.1: [panic_attacks, nausea, avoidance]
  rare: [suicidal_thoughts, guilt_worthlessness, palpitations, abdominal_pain, reckless_behaviour]
  against: [flashbacks, hallucinations, elevated_mood]
urgency: soon
service: mental_health
lasts: [1mo, 6mo]
care: [talk_to_someone]
advice: ['Keep regular meals, sleep and exercise.', Tackle one problem at a time.]
watch: [You feel hopeless or think about harming yourself.]
