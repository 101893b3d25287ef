name: Hypocalcaemia
lay: Low calcium
aka: [hypocalcemia, hypocalcaemic tetany]
icd10: E83.51
about: Low calcium makes nerves and muscles twitchy. It causes tingling and cramps.
incidence: {0: 4.5, 8: 0.45, 35: 3, 80: 12}
female: 0.65
risks: {previous_neck_surgery: 50, recent_surgery: 4, kidney_disease: 5, coeliac_history: 3, heavy_alcohol: 2,
    little_sunlight: 2, weight_loss_surgery: 3, acid_suppressant: 1.5, thyroid_history: 2}
duration: [6h, 1mo]
choices: {onset: [days, hours], severity: [moderate]}
opens: [numbness, muscle_cramps, muscle_spasms, muscle_twitching]
findings:
  always: [low_calcium]
  usual: [numbness, numbness_around_mouth, numbness_hands, numbness_both_sides, muscle_cramps, muscle_spasms,
      hand_foot_spasm]
  common: [muscle_twitching, numbness_feet, fatigue, ecg_long_qt]
  occasional: [anxiety, irritability, general_weakness, muscle_stiffness, palpitations, brisk_reflexes, numbness_face,
      low_vitamin_d, low_mood, poor_concentration, body_aches]
  rare: [seizure, confusion, dry_skin, stridor, hoarse_voice, nail_change, hair_loss, breathlessness,
      difficulty_swallowing, abdominal_pain, tremor, headache]
urgency: today
raises:
  - {when: {any: [hand_foot_spasm, palpitations, previous_neck_surgery]}, to: emergency}
lasts: [2d, 4w]
resources: [labs, ecg_xray, injected_drugs]
advice: ['Bring a list of your medicines, and mention any neck surgery.']
watch: ['Your hands lock, your throat tightens or you have a fit.']
