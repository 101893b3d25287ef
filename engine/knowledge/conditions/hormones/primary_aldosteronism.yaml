name: Primary aldosteronism
lay: Conn's syndrome
aka: [primary hyperaldosteronism, Conn syndrome, aldosterone-producing adenoma]
icd10: E26.09
about: An adrenal gland makes too much salt-holding hormone. Blood pressure rises and potassium falls.
incidence: {10: 0, 28: 2, 48: 8, 80: 3}
female: 0.5
risks: {hypertension: 20, family_stroke: 1.5}
duration: [1mo, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [high_blood_pressure_reading, general_weakness, muscle_cramps, limb_weakness]
findings:
  always: [high_blood_pressure_reading]
  usual: [low_potassium]
  common: [fatigue, general_weakness, muscle_cramps, headache, nocturia, proximal_weakness]
  occasional: [polyuria, thirst, palpitations, numbness, very_high_blood_pressure, no_symptoms, dizziness,
      urinary_frequency, limb_weakness]
  rare: [constipation, anxiety, muscle_spasms, muscle_twitching, snoring, poor_concentration]
  against: [leg_swelling, fever]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray]
advice: ['Keep taking your medicines, and cut down on salt.']
watch: [You become very weak or your heart races.]
