name: Primary dysmenorrhoea
lay: Period pain
aka: [dysmenorrhoea, dysmenorrhea, menstrual cramps, period cramps]
icd10: N94.4
about: The womb tightens during a period, which causes cramps. It is common and usually eases in two or three days.
incidence: {8: 0, 11: 500, 16: 5000, 24: 3500, 38: 1200, 50: 300, 57: 0}
female: 1
risks: {pregnant: 0.01, postmenopausal: 0.01, hysterectomy: 0.01, smoker: 1.4, oestrogen_use: 0.6}
duration: [4h, 3y]
choices: {onset: [hours, days], severity: [moderate, mild, severe]}
opens: [painful_periods, abdominal_pain]
findings:
  always: [painful_periods]
  0.9: [abdominal_pain, abdominal_pain_lower, abdominal_pain_cramping, back_pain_lower]
  0.8: [thigh_pain, breast_pain_cyclical, lightheaded]
  usual: [abdominal_pain_lower_middle, abdominal_pain_recurrent, symptoms_recurrent]
  common: [back_pain, fatigue, bloating, well_between_symptoms, headache_with_periods]
  0.3: [nausea, headache]
  occasional: [diarrhoea, abdominal_pain_to_back, heavy_periods, breast_pain, irritability, symptoms_before_periods,
      pelvic_pressure, mood_swings, abdominal_pain_dull]
  0.1: [dizziness, vomiting, leg_pain, abdominal_pain_severe]
  0.06: [sweating, pallor, malaise, constipation]
  0.02: [fainting]
  against: [fever, missed_period, vaginal_discharge, abdominal_pain_lower_one_side]
urgency: self_care
raises:
  - {when: {any: [missed_period, fever, could_be_pregnant]}, to: today}
  - {when: {any: [heavy_periods, painful_sex, severity = severe]}, to: soon}
service: pharmacy
lasts: [1d, 3d]
care: [anti_inflammatory, keep_moving]
advice:
  - A warm bath or a wrapped hot water bottle can help.
  - Book a check if the pain makes you miss school or work.
watch: ['The pain is much worse than usual, or on one side.', 'You could be pregnant, or you have a fever.']
