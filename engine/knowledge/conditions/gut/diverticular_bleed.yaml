name: Diverticular haemorrhage
lay: Bleeding from a pouch in the bowel
aka: [diverticular bleeding, lower gastrointestinal bleed, lower GI bleed, bleeding diverticulosis]
icd10: K57.31
about: A blood vessel in a bowel pouch has burst. It causes a sudden, painless gush of blood.
incidence: {25: 0, 45: 6, 65: 50, 85: 220}
risks: {diverticular_history: 10, anticoagulant: 3, antiplatelet: 2.5, nsaid_use: 2.5, hypertension: 1.5,
    low_fibre_diet: 1.5}
duration: [1h, 2d]
choices: {onset: [sudden, hours], severity: [moderate, severe]}
opens: [blood_in_stool]
findings:
  always: [blood_in_stool]
  0.8: [blood_in_stool_heavy, lightheaded]
  usual: [abdominal_pain_lower, abdominal_pain_cramping]
  common: [low_haemoglobin, bowel_urgency, blood_in_stool_mixed, abdominal_pain_left_lower]
  0.28: [dizziness, fast_pulse, pallor, fatigue, general_weakness, bloody_diarrhoea, lightheaded_on_standing]
  0.12: [abdominal_pain, constipation, diarrhoea, fainting, low_blood_pressure_reading, symptoms_recurrent, bloating,
      postural_drop, breathlessness, palpitations, sweating]
  against: [fever, anal_pain, weight_loss, anal_pain_on_passing_stool, abdominal_pain_severe, vomiting_blood]
urgency: emergency
raises:
  - {when: fainting, to: ambulance}
lasts: [1d, 1w]
resources: [labs, scan, iv_fluids, specialist]
advice: [Do not drive yourself., Bring a list of your medicines.]
watch: [You feel faint or the bleeding gets heavier.]
