name: Ectopic pregnancy
lay: A pregnancy outside the womb
aka: [tubal pregnancy, ruptured ectopic pregnancy, ectopic]
icd10: O00.90
about: A pregnancy is growing outside the womb, usually in a tube. It can burst and cause dangerous bleeding inside.
incidence: {11: 0, 16: 25, 24: 110, 32: 160, 41: 60, 48: 4, 55: 0}
female: 1
risks: {pregnant: 10, pregnancy_over_20_weeks: 0.02, could_be_pregnant: 10, previous_ectopic: 8, previous_sti: 2.5,
    fertility_treatment: 3, intrauterine_device: 1.5, smoker: 1.8, hysterectomy: 0.005, postmenopausal: 0.005,
    pregnancy_early: 100, previous_abdominal_surgery: 1.8}
duration: [2h, 10d]
choices: {onset: [hours, sudden, days], severity: [moderate, severe, mild]}
opens: [abdominal_pain, vaginal_bleeding, fainting]
findings:
  always: [pregnancy_test_positive]
  0.92: [abdominal_pain, abdominal_pain_lower]
  0.9: [lightheaded]
  usual: [missed_period, vaginal_bleeding, vaginal_bleeding_light, abdominal_pain_lower_one_side,
      abdominal_pain_tender, back_pain_lower]
  0.6: [cold_sweat]
  common: [abdominal_pain_right_lower, abdominal_pain_left_lower, abdominal_pain_sudden, abdominal_pain_constant,
      nausea, cervical_motion_tenderness, abdominal_pain_sharp]
  0.3: [abdominal_pain_severe, abdominal_pain_cramping, dizziness, breast_pain, adnexal_mass]
  occasional: [vomiting, pallor, fast_pulse, fatigue, abdominal_guarding, rebound_tenderness,
      abdominal_pain_worse_movement, low_haemoglobin, general_weakness, abdominal_pain_dull, lightheaded_on_standing,
      getting_worse_quickly]
  0.13: [shoulder_tip_pain, fainting, back_pain, low_blood_pressure_reading, abdominal_pain_to_shoulder]
  0.07: [tenesmus, diarrhoea, shoulder_pain, sweating, pelvic_pressure, anal_pain, vaginal_discharge,
      abdominal_swelling, bloating, irregular_periods]
  rare: [vaginal_bleeding_with_tissue]
  against: [fever]
urgency: emergency
raises:
  - {when: {any: [fainting, lightheaded, shoulder_tip_pain, abdominal_pain_severe]}, to: ambulance}
lasts: [2w, 6w]
resources: [labs, scan, specialist]
care: [no_driving]
advice:
  - Do not eat or drink until you have been seen.
  - Tell the staff that you could be pregnant.
  - Do not wait to do a test first.
watch: ['You feel faint, or get pain at the tip of your shoulder.', The pain becomes sudden or very bad.]
