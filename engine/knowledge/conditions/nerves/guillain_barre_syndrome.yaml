name: Guillain-Barre syndrome
lay: Fast-spreading nerve weakness (Guillain-Barre)
aka: [Guillain-Barré syndrome, GBS, acute inflammatory demyelinating polyneuropathy, AIDP]
icd10: G61.0
about: The immune system attacks the nerves, often after an infection. Weakness can spread to the breathing muscles.
incidence: {0: 0.5, 12: 1, 40: 2, 70: 4}
female: 0.4
risks: {recent_gastroenteritis: 15, recent_cold: 5, recent_covid: 2, recent_vaccination: 1.3}
duration: [1d, 2w]
choices: {onset: [days], severity: [severe, moderate]}
opens: [limb_weakness, numbness, unsteady, back_pain, leg_pain]
findings:
  always: [limb_weakness]
  0.9: [leg_weakness, both_legs_weak, absent_reflexes, double_vision, slurred_speech]
  0.8: [weakness_ascending, weakness_progressive, numbness, numbness_feet, numbness_both_sides]
  usual: [leg_pain_both, back_pain_lower, face_droop_includes_forehead]
  common: [arm_weakness, numbness_hands, numbness_spreading_up, numbness_leg, unsteady, back_pain, general_weakness,
      getting_worse_quickly, thigh_pain, proximal_weakness]
  occasional: [leg_pain, breathlessness, difficulty_swallowing, face_droop, fatigue, burning_nerve_pain, cannot_stand,
      body_aches, reduced_mobility, grip_weakness, foot_drop, clumsiness]
  0.1: [fast_pulse, recurrent_falls, diarrhoea, vision_change, speech_difficulty, urinary_retention, constipation,
      palpitations, muscle_cramps]
  against: [fever, brisk_reflexes, numbness_below_a_level]
urgency: emergency
raises:
  - {when: {any: [breathlessness, difficulty_swallowing]}, to: ambulance}
lasts: [2mo, 1y]
resources: [labs, injected_drugs, specialist, procedure]
care: [no_driving]
advice: [Have someone take you to hospital now.]
watch: [It gets hard to breathe or swallow.]
