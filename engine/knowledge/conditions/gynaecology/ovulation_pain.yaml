name: Mittelschmerz
lay: Ovulation pain
aka: [mid-cycle pain, ovulatory pain, intermenstrual pain]
icd10: N94.0
about: A short ache comes when an ovary releases an egg. It happens about two weeks before a period.
incidence: {9: 0, 15: 350, 25: 500, 40: 200, 53: 0}
female: 1
risks: {pregnant: 0.001, postmenopausal: 0.001, oestrogen_use: 0.15, progestogen_contraception: 0.4}
duration: [2h, 3mo]
choices: {onset: [hours, sudden], severity: [mild, moderate]}
opens: [abdominal_pain]
findings:
  always: [abdominal_pain, abdominal_pain_lower]
  0.9: [symptoms_mid_cycle, abdominal_pain_lower_one_side, vaginal_bleeding_light]
  usual: [back_pain_lower]
  0.6: [abdominal_pain_recurrent, symptoms_recurrent, vaginal_bleeding_between_periods]
  common: [abdominal_pain_right_lower, abdominal_pain_cramping, abdominal_pain_sharp, abdominal_pain_dull]
  0.3: [abdominal_pain_left_lower, abdominal_pain_sudden]
  occasional: [bloating, vaginal_discharge, abdominal_pain_tender]
  0.1: [vaginal_bleeding, nausea, breast_pain, back_pain, pelvic_pressure, painful_sex]
  against: [fever, vomiting, missed_period, abdominal_pain_severe, appetite_loss, dysuria, vaginal_discharge_foul]
urgency: self_care
raises:
  - {when: {any: [fever, vomiting, missed_period, could_be_pregnant]}, to: today}
lasts: [3h, 2d]
care: [pain_relief]
advice: [A warm bath or heat pad may help.]
watch: [The pain is bad or lasts over two days., 'You get a fever, vomit or could be pregnant.']
