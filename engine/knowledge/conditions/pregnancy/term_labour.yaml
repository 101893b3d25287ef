name: Labour at term
lay: Labour
aka: [labor, onset of labour, spontaneous labour, active labour, normal labour]
icd10: O80
about: Regular tightenings that grow stronger mean that the baby is on the way.
incidence: {11: 0, 16: 200, 24: 1000, 32: 1400, 41: 330, 48: 10, 55: 0}
female: 1
risks: {pregnancy_early: 0.02}
requires: [pregnancy_over_37_weeks]
duration: [1h, 20h]
choices: {onset: [hours], severity: [moderate, severe]}
opens: [contractions, abdominal_pain, waters_broken, back_pain, mucus_show]
findings:
  always: [contractions]
  0.95: [contractions_regular]
  0.92: [abdominal_pain_cramping, back_pain_lower, vaginal_bleeding_light]
  usual: [abdominal_pain, abdominal_pain_lower]
  0.55: [back_pain, pelvic_pressure, mucus_show]
  0.35: [waters_broken, vaginal_discharge, vaginal_bleeding, getting_worse_quickly, abdominal_pain_severe,
      abdominal_pain_to_back]
  0.12: [nausea, diarrhoea, vomiting, urinary_frequency, bowel_urgency]
  0.1: [tenesmus]
  rare: [birth_imminent]
  against: [fever, hard_tender_womb, contractions_ease_with_rest]
urgency: emergency
service: maternity
lasts: [6h, 2d]
resources: [labs, specialist]
care: [no_driving]
first_aid: labour
advice: ['Call your maternity unit now, and they will say when to come in.', Time the tightenings.]
watch: ['You need to push, bleed heavily or the baby moves less.']
