name: Grief reaction
lay: Grief
aka: [bereavement reaction, normal grief, uncomplicated bereavement, prolonged grief disorder]
icd10: Z63.4
about: Sadness and longing come in waves after a loss. This is natural and softens with time.
incidence: {3: 0, 10: 80, 30: 250, 60: 600, 80: 900}
female: 0.65
risks: {bereavement: 150}
duration: [3d, 1y]
choices: {onset: [days, gradual], severity: [moderate, mild]}
opens: [low_mood, tearfulness, insomnia]
findings:
  0.9: [low_mood]
  usual: [tearfulness]
  0.6: [insomnia]
  common: [appetite_loss, fatigue, poor_concentration]
  occasional: [anxiety, guilt_worthlessness, social_withdrawal, loss_of_interest, irritability, feeling_unreal,
      low_mood_most_days_two_weeks, mood_swings, early_waking, unrefreshing_sleep]
  0.1: [memory_loss, avoidance, body_aches, constant_worry]
  0.08: [weight_loss, hopelessness, chest_tightness, hallucinations, headache, nightmares]
  against: [suicide_plan, delusions]
urgency: self_care
raises:
  - {when: {any: [hopelessness, weight_loss, self_neglect, duration >= 6mo]}, to: soon}
service: mental_health
lasts: [2mo, 1y]
care: [talk_to_someone]
advice: ['Give yourself time, and accept help from others.', A grief support group may help.]
watch: [You think about ending your life., You cannot manage daily life after several months.]
