name: Polyarteritis nodosa
lay: Inflamed medium-sized arteries
aka: [periarteritis nodosa, Kussmaul-Maier disease, classic polyarteritis]
icd10: M30.0
about: Arteries are inflamed, which can harm the nerves, skin, gut and kidneys.
incidence: {5: 0.02, 50: 0.4, 80: 0.4}
female: 0.4
risks: {liver_disease: 6, injecting_drugs: 5}
duration: [3w, 6mo]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [fever, weight_loss, body_aches, numbness, rash]
findings:
  usual: [fever, weight_loss, fatigue, body_aches, raised_crp_or_esr]
  common: [joint_pain, numbness, numbness_feet, rash, rash_legs, rash_lacy, rash_tender_nodules, abdominal_pain,
      abdominal_pain_after_meals, high_blood_pressure_reading, malaise, limb_weakness, foot_drop, fever_over_5_days,
      joint_pain_several]
  occasional: [testicular_pain, skin_ulcer, burning_nerve_pain, night_sweats, raised_creatinine, leg_pain,
      appetite_loss, sweating, general_weakness, wrist_drop, rash_painful, rash_non_blanching, numbness_hands]
  rare: [blood_in_stool, headache]
  against: [cough]
urgency: today
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Tell the doctor if you have had hepatitis.]
watch: ['You get severe belly pain, chest pain or new weakness.']
