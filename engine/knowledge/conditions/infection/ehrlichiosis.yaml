name: Ehrlichiosis and anaplasmosis
lay: A flu-like fever after a tick bite
aka: [ehrlichiosis, anaplasmosis, human granulocytic anaplasmosis, human monocytic ehrlichiosis]
icd10: A77.40
about: Germs from a tick bite cause fever and aches, often with no rash. Early antibiotics work well.
incidence: {0: 0.2, 25: 0.6, 65: 3, 88: 2.5}
female: 0.4
risks: {outdoor_exposure: 12, weak_immunity: 2}
duration: [2d, 10d]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [fever, headache, body_aches]
findings:
  always: [fever]
  usual: [headache, body_aches, malaise, chills, fatigue, low_platelets, low_white_cells, raised_liver_enzymes]
  0.6: [tick_bite]
  common: [high_fever, nausea, appetite_loss, headache_severe]
  occasional: [vomiting, joint_pain, diarrhoea, cough, rigors, rash, sweating, general_weakness, fever_over_5_days,
      low_sodium]
  0.08: [confusion, abdominal_pain, neck_stiffness, red_eye]
  against: [runny_nose]
urgency: today
lasts: [1w, 3w]
resources: [labs]
care: [fluids, fever_care]
advice: [Tell the doctor about any tick bite or time in the woods.]
watch: ['You get confused, breathless or a rash that does not fade.']
