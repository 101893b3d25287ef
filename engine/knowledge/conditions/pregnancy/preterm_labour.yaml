name: Preterm labour
lay: Labour starting too early
aka: [preterm labor, premature labour, threatened preterm labour]
icd10: O60.00
about: Labour may be starting before 37 weeks. Quick treatment can delay it and help the baby.
incidence: {11: 0, 16: 70, 24: 280, 32: 380, 41: 110, 48: 4, 55: 0}
female: 1
risks: {pregnancy_over_37_weeks: 0.01, smoker: 1.6, fertility_treatment: 2, pregnancy_multiple: 6,
    pregnancy_early: 0.02}
requires: [pregnancy_over_20_weeks]
duration: [1h, 2d]
choices: {onset: [hours], severity: [moderate, severe]}
opens: [contractions, abdominal_pain, back_pain, pelvic_pressure]
findings:
  0.92: [contractions, abdominal_pain_cramping, back_pain_lower]
  0.88: [contractions_regular]
  usual: [abdominal_pain, abdominal_pain_lower, vaginal_bleeding_light]
  0.55: [back_pain, pelvic_pressure]
  common: [abdominal_pain_recurrent]
  0.3: [vaginal_discharge, vaginal_bleeding, mucus_show]
  occasional: [waters_broken, getting_worse_quickly, abdominal_pain_severe, abdominal_pain_to_back]
  0.1: [nausea, diarrhoea, urinary_frequency]
  rare: [birth_imminent]
  against: [hard_tender_womb, contractions_ease_with_rest]
urgency: emergency
service: maternity
lasts: [1d, 1w]
resources: [labs, injected_drugs, specialist]
care: [no_driving]
first_aid: labour
advice: [Call your maternity unit and go in now.]
watch: ['You feel the urge to push, or bleed heavily.']
