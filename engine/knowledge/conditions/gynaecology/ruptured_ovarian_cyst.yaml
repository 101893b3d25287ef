name: Ruptured ovarian cyst
lay: A burst cyst on the ovary
aka: [ovarian cyst rupture, haemorrhagic ovarian cyst, ruptured corpus luteum, ruptured follicular cyst]
icd10: N83.10
about: A cyst on an ovary has burst and leaked fluid or blood. It causes sudden pain low on one side.
incidence: {9: 0, 15: 60, 25: 130, 38: 80, 50: 10, 60: 1}
female: 1
risks: {anticoagulant: 3, fertility_treatment: 3, strenuous_exercise: 2, postmenopausal: 0.1,
    polycystic_ovary_history: 1.5, oestrogen_use: 0.5}
duration: [1h, 2d]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [abdominal_pain]
findings:
  always: [abdominal_pain, abdominal_pain_lower]
  0.85: [abdominal_pain_sudden, abdominal_pain_lower_one_side, abdominal_pain_tender, lightheaded]
  usual: [vaginal_bleeding_light, abdominal_pain_sharp]
  common: [abdominal_pain_right_lower, abdominal_pain_severe, abdominal_pain_constant, abdominal_pain_worse_movement,
      nausea, symptoms_mid_cycle]
  0.3: [abdominal_pain_left_lower, abdominal_guarding]
  occasional: [vomiting, vaginal_bleeding, dizziness, bloating, painful_sex, pelvic_pressure, rebound_tenderness,
      adnexal_mass, fast_pulse, abdominal_pain_cramping, abdominal_pain_lower_middle, abdominal_pain_to_back,
      cervical_motion_tenderness]
  0.06: [sweating, appetite_loss, abdominal_pain_to_shoulder]
  rare: [shoulder_tip_pain, fainting, back_pain, pallor, low_haemoglobin]
  against: [fever, pregnancy_test_positive, diarrhoea, abdominal_pain_moved_to_right_lower, vaginal_discharge]
urgency: emergency
raises:
  - {when: fainting, to: ambulance}
lasts: [2d, 2w]
resources: [labs, scan]
care: [no_driving]
advice: [Do not eat until you have been seen.]
watch: ['You feel faint, cold or clammy.']
