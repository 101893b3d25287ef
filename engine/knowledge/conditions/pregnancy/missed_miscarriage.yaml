name: Missed miscarriage
lay: A pregnancy that has stopped growing
aka: [missed abortion, silent miscarriage, early fetal demise, blighted ovum]
icd10: O02.1
about: The pregnancy has stopped growing but has not come away. Only a scan can tell, and it is not your fault.
incidence: {12: 0, 20: 40, 32: 130, 41: 80, 50: 0}
female: 1
risks: {pregnancy_early: 5, pregnancy_over_20_weeks: 0.02, smoker: 1.3}
requires: [pregnant]
duration: [1d, 3w]
choices: {onset: [days], severity: [mild]}
opens: [vaginal_bleeding, vaginal_discharge, abdominal_pain]
findings:
  usual: [pregnancy_test_positive, vaginal_bleeding, vaginal_bleeding_light, vaginal_bleeding_painless, back_pain_lower]
  common: [missed_period, vaginal_discharge]
  occasional: [abdominal_pain, abdominal_pain_lower, abdominal_pain_cramping, abdominal_pain_lower_middle,
      no_symptoms, back_pain, anxiety, fatigue, abdominal_pain_dull]
  against: [nausea, vomiting, breast_pain, vaginal_bleeding_heavy, fever]
urgency: today
raises:
  - {when: {any: [abdominal_pain_lower_one_side, shoulder_tip_pain, fainting]}, to: emergency}
service: maternity
lasts: [1w, 6w]
resources: [labs, scan]
advice: ['Call an early pregnancy unit, and take someone with you.']
watch: ['You bleed heavily, feel faint or get pain on one side.']
