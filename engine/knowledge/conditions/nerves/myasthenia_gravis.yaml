name: Myasthenia gravis
lay: Muscles that tire quickly (myasthenia)
aka: [myasthenia, ocular myasthenia, generalised myasthenia gravis, myasthenic crisis]
icd10: G70.00
about: Signals from nerves to muscles are blocked. Weakness grows with use and eases with rest.
incidence: {2: 0.2, 15: 1.2, 28: 4, 48: 3, 74: 10}
female: 0.55
risks: {autoimmune_history: 3, thyroid_history: 3}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [moderate]}
opens: [droopy_eyelid, double_vision, limb_weakness, difficulty_swallowing, general_weakness, speech_difficulty]
findings:
  0.92: [weakness_fatigable]
  0.9: [slurred_speech, cough_after_eating]
  0.85: [droopy_eyelid, double_vision]
  usual: [vision_change, limb_weakness]
  0.6: [fatigue]
  common: [difficulty_swallowing, proximal_weakness, general_weakness, arm_weakness, autoantibodies_positive,
      difficulty_swallowing_solids, difficulty_swallowing_liquids, breathlessness_lying_flat]
  0.35: [speech_difficulty]
  0.3: [jaw_claudication, speech_slowly_worsening]
  occasional: [leg_weakness, breathlessness, hoarse_voice, blurred_vision, fatigue_worse_after_exertion,
      eye_movement_limited, cough, grip_weakness, reduced_exercise_tolerance, face_droop]
  0.1: [squint, drooling, cannot_close_eye, weight_loss, neck_pain]
  rare: [food_regurgitation, recurrent_falls, unsteady]
  against: [numbness, unequal_pupils, fever, absent_reflexes]
urgency: soon
raises:
  - {when: {all: [breathlessness, {any: [breathlessness_lying_flat, breathlessness_at_rest, difficulty_swallowing]}]},
      to: ambulance}
  - {when: breathlessness, to: emergency}
  - {when: difficulty_swallowing, to: today}
lasts: ongoing
resources: [labs, specialist]
care: [no_driving]
advice: ['Rest between tasks, and take small bites.']
watch: [It gets hard to breathe or swallow.]
