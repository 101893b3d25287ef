name: Non-suicidal self-injury
lay: Self-harm
aka: [deliberate self-harm, self-injury, NSSI, self-mutilation]
icd10: R45.88
about: Hurting yourself can be a way of coping with strong feelings. You deserve care, and there are safer ways to cope.
incidence: {7: 0, 11: 100, 16: 750, 24: 350, 40: 90, 70: 12}
female: 0.72
risks: {previous_self_harm: 20, depression_history: 3, recent_stress: 3, traumatic_event: 2, anxiety_history: 2}
duration: [1d, 2y]
choices: {onset: [gradual, sudden], severity: [moderate]}
opens: [self_harm]
findings:
  always: [self_harm]
  0.6: [low_mood]
  common: [wound, anxiety, guilt_worthlessness, symptoms_recurrent, symptoms_worse_with_stress]
  occasional: [irritability, mood_swings, social_withdrawal, tearfulness, insomnia, hopelessness, injury,
      unstable_relationships, low_mood_most_days_two_weeks]
  0.1: [feeling_unreal, burn, bruising, suicidal_thoughts, poor_concentration, loss_of_interest]
  against: [suicide_plan]
urgency: today
service: mental_health
lasts: ongoing
resources: [specialist, procedure]
care: [talk_to_someone, wound_care]
advice: [Stay with someone you trust., Put away anything you might use to hurt yourself.]
watch: [You think about ending your life., 'A wound is deep, or you have taken an overdose.']
