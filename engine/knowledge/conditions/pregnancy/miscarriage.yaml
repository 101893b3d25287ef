name: Miscarriage
lay: Possible miscarriage
aka: [spontaneous abortion, inevitable miscarriage, early pregnancy loss, incomplete miscarriage]
icd10: O03.9
about: Bleeding or cramps in early pregnancy can mean that it is ending. Many such pregnancies carry on, and a scan can tell.
incidence: {11: 0, 16: 200, 24: 930, 32: 1400, 41: 620, 48: 27, 55: 0}
female: 1
risks: {pregnant: 60, pregnancy_over_20_weeks: 1, could_be_pregnant: 8, fertility_treatment: 1.5, smoker: 1.2,
    hysterectomy: 0.001, postmenopausal: 0.001, pregnancy_early: 600}
duration: [2h, 6d]
choices: {onset: [hours, days, sudden], severity: [moderate, mild, severe]}
opens: [vaginal_bleeding, abdominal_pain]
findings:
  always: [vaginal_bleeding, pregnancy_test_positive]
  0.92: [abdominal_pain_lower, back_pain_lower]
  0.85: [lightheaded]
  usual: [abdominal_pain, abdominal_pain_cramping, missed_period, abdominal_pain_lower_middle]
  common: [vaginal_bleeding_light, vaginal_bleeding_with_tissue, enlarged_uterus]
  0.3: [back_pain]
  occasional: [nausea, fatigue, pelvic_pressure, abdominal_pain_to_back, abdominal_pain_dull]
  0.12: [vaginal_bleeding_heavy, dizziness, breast_pain, vaginal_discharge, abdominal_pain_severe]
  0.1: [vaginal_bleeding_painless]
  0.08: [anxiety, general_weakness, abdominal_pain_tender]
  rare: [pallor, fast_pulse, low_haemoglobin]
  against: [abdominal_pain_lower_one_side, vaginal_bleeding_after_menopause, shoulder_tip_pain]
urgency: today
raises:
  - {when: {any: [abdominal_pain_lower_one_side, shoulder_tip_pain, lightheaded, fever, previous_ectopic]},
      to: emergency}
  - {when: fainting, to: ambulance}
service: maternity
lasts: [1w, 3w]
resources: [labs, scan]
care: [rest, talk_to_someone]
advice:
  - Call your midwife, doctor or early pregnancy unit now.
  - Use pads, not tampons.
  - Normal work, exercise and sex do not cause a miscarriage.
watch:
  - You soak a pad in an hour, or feel faint.
  - The pain is very bad, on one side, or in your shoulder.
  - You get a fever.
