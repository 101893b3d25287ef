name: Suicidal crisis
lay: Suicidal crisis
aka: [suicidal ideation, acute suicidality, suicidal thoughts]
icd10: R45.851
about: The pain feels so great that ending life seems the only way out. These feelings can pass, and help is there now.
incidence: {6: 0, 10: 50, 16: 700, 25: 550, 45: 350, 70: 140}
female: 0.54
risks: {previous_self_harm: 8, depression_history: 4, bipolar_or_psychosis_history: 4, heavy_alcohol: 2.5,
    recent_stress: 2.5, bereavement: 2, traumatic_event: 2}
duration: [3h, 2mo]
choices: {onset: [days, gradual, hours], severity: [severe]}
opens: [suicidal_thoughts, self_harm, suicide_attempt, low_mood]
findings:
  0.99: [suicidal_thoughts]
  0.85: [low_mood, hopelessness]
  0.7: [low_mood_most_days_two_weeks, guilt_worthlessness]
  0.55: [suicide_plan, loss_of_interest, insomnia, social_withdrawal]
  common: [anxiety, tearfulness, fatigue, poor_concentration, cannot_go_on]
  0.3: [self_harm, agitation, appetite_loss, irritability]
  occasional: [early_waking, symptoms_recurrent]
  0.15: [suicide_attempt, mood_swings, self_neglect, reckless_behaviour, unstable_relationships]
  0.1: [racing_thoughts, on_edge, feeling_unreal]
  rare: [overdose, hallucinations, wound, weight_loss]
urgency: emergency
service: mental_health
lasts: [1d, 1mo]
resources: [labs, specialist]
care: [talk_to_someone]
advice:
  - Call a crisis line now, and ask someone you trust to stay with you.
  - Move away from anything you could use to hurt yourself, and avoid alcohol and drugs.
watch: ['You have taken something or hurt yourself, or feel about to. Call an ambulance.']
