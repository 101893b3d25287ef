name: Threatened miscarriage
lay: Light bleeding in early pregnancy
aka: [threatened abortion, early pregnancy bleeding, subchorionic haematoma]
icd10: O20.0
about: There is light bleeding in early pregnancy, with little pain. Many such pregnancies carry on well, and a scan can tell.
incidence: {11: 0, 16: 130, 24: 600, 32: 850, 41: 280, 48: 15, 55: 0}
female: 1
risks: {pregnancy_over_20_weeks: 0.01, pregnancy_early: 10}
requires: [pregnant]
duration: [2h, 5d]
choices: {onset: [hours, sudden, days], severity: [mild]}
opens: [vaginal_bleeding]
findings:
  always: [vaginal_bleeding, pregnancy_test_positive]
  0.9: [vaginal_bleeding_light, abdominal_pain_lower, back_pain_lower]
  usual: [abdominal_pain_cramping]
  0.6: [vaginal_bleeding_painless]
  common: [missed_period, abdominal_pain_lower_middle]
  0.35: [abdominal_pain]
  occasional: [nausea, breast_pain, fatigue, abdominal_pain_dull]
  0.1: [back_pain, vaginal_discharge, anxiety]
  0.08: [pelvic_pressure, vomiting, vaginal_bleeding_after_sex]
  against: [vaginal_bleeding_with_tissue, vaginal_bleeding_heavy, abdominal_pain_severe,
      abdominal_pain_lower_one_side, fever, shoulder_tip_pain, fainting]
urgency: today
raises:
  - {when: {any: [abdominal_pain_lower_one_side, shoulder_tip_pain, lightheaded, fever, previous_ectopic]},
      to: emergency}
service: maternity
lasts: [2d, 2w]
resources: [labs, scan]
advice: [Call your midwife or early pregnancy unit today., 'Use pads, not tampons.']
watch: ['You soak a pad in an hour, feel faint or have pain on one side.']
