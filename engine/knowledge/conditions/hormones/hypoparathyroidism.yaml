name: Hypoparathyroidism
lay: Underactive parathyroid glands
aka: [post-surgical hypoparathyroidism, parathyroid hormone deficiency, autoimmune hypoparathyroidism]
icd10: E20.9
about: Small glands in the neck make too little hormone, so calcium falls. It often follows neck surgery.
incidence: {0: 0.4, 20: 0.7, 50: 2, 80: 1.5}
female: 0.72
risks: {previous_neck_surgery: 60, thyroid_history: 6, autoimmune_history: 3, recent_surgery: 4}
duration: [2d, 6mo]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [numbness, muscle_cramps, muscle_spasms, muscle_twitching]
findings:
  always: [low_calcium]
  usual: [numbness, numbness_around_mouth, numbness_hands, numbness_both_sides, muscle_cramps, hand_foot_spasm]
  common: [muscle_spasms, muscle_twitching, numbness_feet, fatigue]
  occasional: [anxiety, irritability, poor_concentration, dry_skin, hair_loss, nail_change, general_weakness,
      body_aches, low_mood, ecg_long_qt]
  rare: [seizure, hoarse_voice, palpitations, headache, confusion, brisk_reflexes, muscle_stiffness, numbness_face]
urgency: today
raises:
  - {when: {any: [hand_foot_spasm, palpitations, previous_neck_surgery]}, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray]
advice: [Tell the doctor about any neck operation.]
watch: ['Your hands lock in spasm, your throat tightens or you have a fit.']
