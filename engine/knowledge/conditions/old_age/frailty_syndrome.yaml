name: Frailty syndrome
lay: Frailty of old age
aka: [frailty, sarcopenia, age-related physical debility, failure to thrive in old age]
icd10: R54
about: The body has lost strength and reserve with age. Exercise, food and support can help.
incidence: {55: 0, 68: 100, 80: 700, 92: 2500}
female: 0.6
risks: {frailty: 6, recent_hospital_stay: 2.5, dementia_history: 2, immobility: 2, underweight: 2,
    arthritis_history: 1.5, heart_failure_history: 1.6, bereavement: 1.5}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [general_weakness, reduced_mobility, fatigue]
findings:
  usual: [general_weakness, fatigue, reduced_mobility, breathlessness_on_exertion]
  common: [unsteady, weight_loss, muscle_wasting, reduced_exercise_tolerance, recurrent_falls, appetite_loss,
      slow_movement]
  occasional: [limb_weakness, grip_weakness, memory_loss, low_mood, urinary_incontinence, social_withdrawal,
      self_neglect, leg_weakness, proximal_weakness, shuffling_gait, daytime_sleepiness, joint_pain, loss_of_interest]
  rare: [dizziness, constipation, breathlessness, cold_intolerance]
  against: [fever, getting_worse_quickly]
urgency: soon
lasts: ongoing
advice: ['Keep moving each day, and eat foods rich in protein.']
watch: [You suddenly get weaker or confused.]
