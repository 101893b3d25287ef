name: Fibromyalgia
lay: Long-term pain all over (fibromyalgia)
aka: [fibromyalgia syndrome, fibrositis, chronic widespread pain syndrome]
icd10: M79.7
about: The nerves have become extra sensitive to pain. It also brings tiredness, poor sleep and foggy thinking.
incidence: {7: 0, 17: 50, 32: 260, 50: 380, 78: 100}
female: 0.85
risks: {depression_history: 2.5, anxiety_history: 2, recent_stress: 1.7, traumatic_event: 2, migraine_history: 1.7,
    irritable_bowel_history: 2.5}
duration: [3mo, 10y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [widespread_pain, body_aches, fatigue, joint_pain]
findings:
  0.9: [widespread_pain, fatigue]
  usual: [body_aches, insomnia, poor_concentration, unrefreshing_sleep]
  common: [headache, back_pain, neck_pain, muscle_stiffness, joint_pain, joint_pain_several, low_mood, anxiety,
      pain_from_light_touch, symptoms_worse_with_stress, joint_pain_symmetrical, back_pain_lower, back_pain_upper,
      back_pain_over_3_months, numbness_hands, numbness_feet, numbness_both_sides]
  occasional: [joint_stiffness, numbness, memory_loss, fatigue_worse_after_exertion, shoulder_pain, hip_pain,
      leg_pain, arm_pain, bloating, abdominal_pain, daytime_sleepiness, burning_nerve_pain, malaise, neck_stiffness,
      irritability, knee_pain]
  0.1: [alternating_bowel_habit, restless_legs, dizziness, muscle_spasms, general_weakness, morning_stiffness_long,
      chest_pain, jaw_pain, sensory_sensitivity, muscle_cramps, hand_pain]
  against: [fever, joint_swelling, weight_loss, raised_crp_or_esr, raised_ck, joint_hot_red]
urgency: soon
lasts: ongoing
resources: [labs]
care: [keep_moving, talk_to_someone]
advice: ['Pace yourself, and build up gentle exercise.', Keep regular sleep hours.]
watch: ['You get swollen joints, fever or weight loss.']
