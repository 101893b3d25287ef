name: Premenstrual syndrome
lay: Symptoms before periods (PMS)
aka: [PMS, premenstrual tension, premenstrual dysphoric disorder, PMDD]
icd10: N94.3
about: Hormone changes upset your mood and body before each period. It eases once the period starts.
incidence: {10: 0, 16: 700, 30: 1300, 42: 1100, 50: 300, 56: 0}
female: 1
risks: {pregnant: 0.005, postmenopausal: 0.005, depression_history: 1.8, recent_stress: 1.4, anxiety_history: 1.6}
duration: [3d, 3y]
choices: {onset: [days, gradual], severity: [moderate, mild]}
opens: [mood_swings, irritability, bloating, low_mood, breast_pain, anxiety]
findings:
  always: [symptoms_before_periods]
  usual: [irritability, mood_swings, bloating, symptoms_recurrent, breast_pain_cyclical, abdominal_pain_lower,
      abdominal_pain_cramping, headache_with_periods, breast_swelling_both, back_pain_lower]
  0.6: [breast_pain, fatigue]
  common: [low_mood, anxiety, tearfulness, headache, abdominal_pain_recurrent]
  occasional: [increased_appetite, insomnia, poor_concentration, abdominal_pain, acne_spots, weight_gain,
      breast_swelling, back_pain, painful_periods, symptoms_worse_with_stress]
  0.08: [nausea, body_aches, social_withdrawal, loss_of_interest, hopelessness, constipation, on_edge, leg_swelling,
      agitation, daytime_sleepiness, low_libido, binge_eating, joint_pain, hand_swelling, dizziness, diarrhoea]
  against: [low_mood_most_days_two_weeks, missed_period, fever]
urgency: self_care
raises:
  - {when: {any: [severity = severe, hopelessness]}, to: soon}
lasts: ongoing
care: [pain_relief, talk_to_someone]
advice: [Keep a diary of symptoms for two cycles., Regular exercise and sleep help.]
watch: [It harms your work or home life., You have thoughts of hurting yourself.]
