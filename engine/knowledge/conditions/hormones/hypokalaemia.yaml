name: Hypokalaemia
lay: Low potassium
aka: [hypokalemia, potassium deficiency, hypokalaemic periodic paralysis]
icd10: E87.6
about: Low potassium makes muscles weak and can upset the heartbeat.
incidence: {0: 1, 25: 10, 60: 30, 85: 80}
female: 0.62
risks: {diuretic: 8, laxative_use: 8, recent_gastroenteritis: 5, heavy_alcohol: 2.5, steroid_use: 1.8,
    restricted_diet: 2, underweight: 2}
duration: [1d, 3w]
choices: {onset: [days], severity: [moderate, mild]}
opens: [general_weakness, muscle_cramps, palpitations, limb_weakness]
findings:
  always: [low_potassium]
  usual: [general_weakness, fatigue, leg_weakness]
  common: [muscle_cramps, limb_weakness]
  occasional: [palpitations, constipation, vomiting, diarrhoea, numbness, body_aches, polyuria, muscle_twitching,
      proximal_weakness, both_legs_weak, ecg_long_qt, nausea, dizziness, malaise, muscle_spasms, ecg_other_arrhythmia,
      leg_pain, palpitations_skipped_beats, bloating]
  rare: [purging, thirst, absent_reflexes, cannot_stand, nocturia, appetite_loss]
  against: [fever]
urgency: today
raises:
  - {when: {any: [palpitations, fainting]}, to: emergency}
lasts: [2d, 2w]
resources: [labs, ecg_xray, iv_fluids]
advice: [Bring all your medicines. Do not start potassium tablets on your own.]
watch: ['You cannot stand, or your heart beats unevenly.']
