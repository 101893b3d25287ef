name: Chronic fatigue syndrome
lay: ME (long-term exhaustion)
aka: [myalgic encephalomyelitis, ME/CFS, CFS, systemic exertion intolerance disease]
icd10: G93.32
about: Deep tiredness lasts for months, and small efforts cause a crash. Sleep does not refresh you.
incidence: {5: 0, 15: 60, 36: 100, 58: 60, 80: 8}
female: 0.76
risks: {recent_stress: 1.5, recent_covid: 1.5, recent_cold: 1.5}
duration: [4mo, 6y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [fatigue, poor_concentration]
findings:
  always: [fatigue]
  0.92: [fatigue_worse_after_exertion]
  0.9: [lightheaded_on_standing, swollen_glands_tender, lightheaded]
  0.85: [unrefreshing_sleep]
  usual: [poor_concentration, swollen_glands_neck, joint_pain_several]
  common: [body_aches, headache, insomnia, reduced_exercise_tolerance, memory_loss, malaise, general_weakness,
      dizziness]
  occasional: [sore_throat, joint_pain, low_mood, daytime_sleepiness, palpitations, swollen_glands,
      symptoms_worse_with_stress, muscle_stiffness]
  0.1: [nausea, photophobia, phonophobia, anxiety, widespread_pain, bloating, abdominal_pain, irritability, sweating,
      chills]
  against: [weight_loss, fever, raised_crp_or_esr]
urgency: soon
lasts: ongoing
resources: [labs]
advice: ['Pace yourself, and do not push through a crash.', Ask for blood tests.]
watch: [You lose weight or get fevers.]
