name: Hyperthyroidism
lay: Overactive thyroid
aka: [thyrotoxicosis]
icd10: E05.90
about: The thyroid gland in the neck makes too much hormone, so the body speeds up. It can be treated.
incidence: {0: 0.3, 10: 3, 22: 39, 40: 65, 75: 62}
female: 0.8
risks: {thyroid_history: 6, autoimmune_history: 2.5, family_autoimmune: 2, postpartum: 4, smoker: 1.6}
duration: [2w, 9mo]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [palpitations, weight_loss, heat_intolerance, anxiety, tremor]
findings:
  always: [low_tsh]
  usual: [weight_loss, palpitations, heat_intolerance, fast_pulse, weight_loss_despite_eating, fatigue]
  0.6: [tremor, anxiety, sweating, goitre, tremor_on_action, neck_lump_front_moves_on_swallowing,
      breathlessness_on_exertion, proximal_weakness, hair_loss_diffuse]
  common: [insomnia, irritability, increased_appetite, excessive_sweating]
  0.3: [diarrhoea, general_weakness, agitation, irregular_periods, neck_lump]
  occasional: [breathlessness, hair_loss, mood_swings, poor_concentration, change_in_bowel_habit,
      palpitations_irregular, brisk_reflexes, limb_weakness, hot_flushes, on_edge, palpitations_at_rest,
      palpitations_ongoing, reduced_exercise_tolerance, night_sweats, bounding_pulse]
  0.1: [thirst, itching, facial_flushing, ecg_atrial_fibrillation, missed_period, muscle_wasting, dizziness,
      periods_absent]
  rare: [high_blood_pressure_reading, panic_attacks, low_libido, nail_change, bulging_eye, gritty_eye, abdominal_pain,
      chest_pain, leg_swelling, appetite_loss, male_breast_growth, difficulty_swallowing, hyperactivity, cough,
      hoarse_voice, lump_in_throat_feeling, neck_pain]
  against: [weight_gain, cold_intolerance]
urgency: soon
raises:
  - {when: {any: [pregnant, palpitations_irregular, eye_pain]}, to: today}
  - {when: {all: [fever, {any: [fast_pulse, agitation]}]}, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray]
advice: [Ask for a thyroid blood test., Cut down on caffeine and avoid hard exercise until you are seen.]
watch:
  - You get a fever with a racing heart, or become confused.
  - You have chest pain or are short of breath.
  - Your eyes hurt or your sight changes.
