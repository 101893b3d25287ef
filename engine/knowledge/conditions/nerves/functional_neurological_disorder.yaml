name: Functional neurological disorder
lay: Nerve signals not working properly (FND)
aka: [conversion disorder, FND, functional weakness, functional neurological symptom disorder]
icd10: F44.4
about: The brain is not sending signals properly, though it is not damaged. Other causes must be checked first.
incidence: {5: 0, 15: 14, 35: 24, 70: 6}
female: 0.75
risks: {recent_stress: 6, traumatic_event: 5, anxiety_history: 2.5, depression_history: 2.5}
duration: [6h, 1y]
choices: {onset: [sudden, hours], severity: [moderate, severe]}
opens: [limb_weakness, numbness, tremor, unsteady]
findings:
  0.9: [vision_loss]
  usual: [limb_weakness, leg_weakness]
  common: [numbness, fatigue, symptoms_worse_with_stress, anxiety, symptoms_recurrent, numbness_leg, numbness_arm]
  occasional: [arm_weakness, tremor, unsteady, feeling_unreal, headache, poor_concentration, one_sided_weakness,
      one_sided_numbness, low_mood, both_legs_weak, dizziness, clumsiness, muscle_spasms, body_aches, insomnia,
      reduced_mobility, general_weakness]
  0.1: [speech_difficulty, involuntary_movements, hoarse_voice, vision_change, memory_loss, panic_attacks, back_pain,
      recurrent_falls, cannot_stand]
  against: [brisk_reflexes, absent_reflexes, muscle_wasting, fever]
urgency: today
lasts: ongoing
resources: [labs, scan]
care: [no_driving]
advice: [New weakness always needs a doctor to check it.]
watch: ['Your face droops, or you lose bladder control.']
