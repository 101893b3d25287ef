name: Major depressive disorder
lay: Depression
aka: [depression, major depression, clinical depression, depressive episode]
icd10: F32.9
about: Low mood or loss of pleasure that lasts for weeks. It is common, and talking therapy or medicine can help.
incidence: {4: 0, 8: 150, 15: 2200, 25: 3200, 50: 2700, 75: 1600}
female: 0.64
risks: {depression_history: 5, recent_stress: 2.5, bereavement: 2.5, anxiety_history: 2, postpartum: 1,
    family_mental_illness: 1.8, heavy_alcohol: 1.8, traumatic_event: 1.8, previous_self_harm: 2}
duration: [2w, 2y]
choices: {onset: [gradual], severity: [moderate, mild, severe]}
opens: [low_mood, loss_of_interest, fatigue, insomnia, poor_concentration]
findings:
  0.93: [low_mood, low_mood_most_days_two_weeks]
  0.82: [loss_of_interest, fatigue]
  0.65: [insomnia, poor_concentration]
  0.5: [hopelessness, guilt_worthlessness, tearfulness, social_withdrawal, anxiety]
  0.4: [appetite_loss, irritability, early_waking, low_libido]
  0.3: [unrefreshing_sleep]
  occasional: [suicidal_thoughts, daytime_sleepiness, weight_loss, headache, constant_worry, symptoms_recurrent,
      symptoms_worse_with_stress, general_weakness, cannot_go_on]
  0.13: [weight_gain, increased_appetite, slow_movement, agitation, memory_loss, self_neglect, body_aches,
      mood_swings, on_edge, malaise]
  0.08: [back_pain, personality_change, work_exhaustion, racing_thoughts, feeling_unreal]
  rare: [self_harm, suicide_plan, constipation, abdominal_pain, erectile_dysfunction]
  against: [elevated_mood]
varies:
  - when: age < 18y
    findings:
      usual: [irritability]
      occasional: [self_harm]
  - when: postpartum
    findings:
      common: [not_bonding_with_baby]
urgency: soon
raises:
  - {when: {any: [suicidal_thoughts, self_harm, self_neglect]}, to: today}
service: mental_health
lasts: [2mo, 1y]
resources: [specialist]
care: [talk_to_someone]
advice:
  - Try to keep a daily routine, with a short walk and regular meals.
  - Avoid alcohol and drugs, which make low mood worse.
watch:
  - You think about ending your life or hurting yourself.
  - You stop eating or drinking, or hear or see things that others do not.
