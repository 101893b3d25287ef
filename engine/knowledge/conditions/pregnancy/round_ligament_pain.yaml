name: Round ligament pain
lay: Stretching pains in pregnancy
aka: [round ligament syndrome, ligament pain of pregnancy, round ligament spasm]
icd10: O26.899
about: The bands that hold the womb stretch as it grows. A quick move can cause a brief, sharp pain.
incidence: {11: 0, 16: 70, 24: 330, 32: 430, 41: 100, 48: 3, 55: 0}
female: 1
requires: [pregnant]
duration: [1h, 4w]
choices: {onset: [sudden, days], severity: [mild, moderate]}
opens: [abdominal_pain, groin_pain]
findings:
  0.92: [abdominal_pain, abdominal_pain_lower]
  usual: [abdominal_pain_worse_movement, abdominal_pain_lower_one_side, abdominal_pain_sharp]
  common: [groin_pain, abdominal_pain_right_lower, abdominal_pain_recurrent, abdominal_pain_sudden]
  occasional: [abdominal_pain_left_lower, abdominal_pain_cramping, symptoms_recurrent]
  0.1: [hip_pain, back_pain, pelvic_pressure, pain_worse_with_use]
  against: [fever, vaginal_bleeding, vomiting, contractions, abdominal_pain_constant, dysuria, abdominal_pain_severe,
      abdominal_pain_tender, shoulder_tip_pain]
urgency: self_care
raises:
  - {when: {any: [abdominal_pain_constant, fever, vomiting, dysuria, pregnancy_early]}, to: today}
service: maternity
lasts: [2w, 3mo]
care: [rest]
advice: [Move slowly when you stand up or roll over., Tell your midwife about the pain.]
watch: [The pain does not ease with rest., 'You bleed, feel faint or have tightenings.']
