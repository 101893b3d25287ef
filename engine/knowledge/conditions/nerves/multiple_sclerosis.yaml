name: Multiple sclerosis
lay: Multiple sclerosis (MS)
aka: [MS, relapsing-remitting multiple sclerosis, multiple sclerosis relapse]
icd10: G35.D
about: The body attacks the coating of nerves in the brain and spine. Symptoms often come for weeks, then ease.
incidence: {5: 0, 14: 2, 22: 20, 32: 32, 48: 22, 62: 6, 80: 1}
female: 0.73
risks: {multiple_sclerosis_history: 200, family_autoimmune: 1.8, smoker: 1.5, autoimmune_history: 1.4}
duration: [3d, 1y]
choices: {onset: [days, gradual], severity: [moderate, mild]}
opens: [numbness, vision_change, limb_weakness, unsteady, fatigue, urinary_urgency]
findings:
  0.85: [vision_loss_one_eye, eye_pain_on_movement]
  usual: [tremor_on_action, facial_pain_electric, slurred_speech]
  0.7: [numbness, fatigue, leg_weakness, blurred_vision]
  common: [vision_change, limb_weakness, unsteady, symptoms_recurrent, numbness_leg, brisk_reflexes, vision_loss]
  0.33: [symptoms_worse_in_heat, numbness_arm, numbness_hands, numbness_feet, numbness_both_sides, arm_weakness,
      double_vision, colours_faded, clumsiness, dizziness, vertigo]
  occasional: [eye_pain, electric_shock_on_neck_bending, muscle_stiffness, muscle_spasms, urinary_urgency,
      urinary_frequency, poor_concentration, low_mood, numbness_face, numbness_spreading_up, burning_nerve_pain,
      nystagmus, general_weakness, weakness_progressive, numbness_below_a_level, foot_drop, afferent_pupil_defect,
      neuro_symptoms_resolved, numbness_hands_thumb_side, numbness_hands_little_finger_side]
  0.1: [tremor, urinary_incontinence, incomplete_emptying, memory_loss, constipation, erectile_dysfunction, clonus,
      speech_difficulty, recurrent_falls, back_pain, leg_pain, headache, chest_tightness, nocturia]
  rare: [one_sided_numbness, one_sided_weakness, speech_slowly_worsening, facial_pain, difficulty_swallowing,
      hearing_loss]
  against: [fever, absent_reflexes]
urgency: soon
raises:
  - {when: {any: [vision_loss, eye_pain_on_movement]}, to: today}
  - {when: {all: [limb_weakness, duration < 2w]}, to: today}
lasts: ongoing
resources: [labs, scan, specialist]
advice:
  - Write down each spell of symptoms and how long it lasted.
  - Keep cool, and do not drive if your sight or strength is affected.
watch: ['You lose sight, cannot walk or cannot pass urine.', You have trouble swallowing or breathing.]
