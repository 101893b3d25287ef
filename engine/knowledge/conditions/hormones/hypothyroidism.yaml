name: Hypothyroidism
lay: Underactive thyroid
aka: [low thyroid, primary hypothyroidism]
icd10: E03.9
about: The thyroid gland in the neck makes too little hormone, so the body slows down. A daily tablet treats it.
incidence: {0: 8, 10: 11, 25: 125, 45: 260, 70: 370}
female: 0.82
risks: {thyroid_history: 5, autoimmune_history: 3, family_autoimmune: 2.5, postpartum: 3, lithium: 6,
    type_1_diabetes: 2, previous_neck_surgery: 6, radiation_exposure: 2, high_cholesterol: 1.5, coeliac_history: 2,
    family_same_problem: 1.8}
duration: [1mo, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [fatigue, weight_gain, cold_intolerance, constipation, hair_loss, heavy_periods, low_mood]
findings:
  always: [high_tsh]
  0.9: [fatigue]
  0.8: [hair_loss_diffuse]
  usual: [nail_brittle_spooned]
  0.7: [neck_lump_front_moves_on_swallowing, puffy_eyes_both, numbness_hands, leg_swelling_both]
  0.65: [weight_gain, cold_intolerance, dry_skin]
  common: [constipation, hair_loss, poor_concentration, general_weakness, daytime_sleepiness, autoantibodies_positive]
  0.3: [low_mood, body_aches, heavy_periods, irregular_periods, cold_hands_feet, goitre]
  occasional: [memory_loss, hoarse_voice, face_swelling, muscle_cramps, nail_change, joint_pain, low_libido, malaise,
      pallor, loss_of_interest, unrefreshing_sleep, reduced_exercise_tolerance, bloating, hard_stools]
  0.1: [slow_pulse, neck_lump, eyelid_swelling, numbness, leg_swelling, appetite_loss, headache, infertility,
      slow_movement]
  rare: [snoring, itching, breathlessness, irritability, joint_stiffness, limb_weakness, proximal_weakness,
      hand_swelling, hearing_loss, dizziness, difficulty_swallowing, poor_growth, delayed_puberty, nipple_discharge,
      erectile_dysfunction, abdominal_pain, lump_in_throat_feeling]
  against: [weight_loss, heat_intolerance]
varies:
  - when: age < 1y
    findings:
      common: [poor_feeding, jaundice, constipation]
      occasional: [navel_bulge, developmental_delay]
      rare: [weight_gain, hair_loss, cold_intolerance]
  - when: {all: [age >= 1y, age < 16y]}
    findings:
      common: [poor_growth]
urgency: soon
raises:
  - {when: pregnant, to: today}
  - {when: {all: [drowsy, {any: [slow_pulse, low_temperature]}]}, to: emergency}
lasts: ongoing
resources: [labs]
advice: [Ask for a thyroid blood test., Tell the doctor if you are pregnant or trying for a baby.]
watch: ['You become very cold, sleepy or confused.', A neck swelling makes it hard to swallow or breathe.]
