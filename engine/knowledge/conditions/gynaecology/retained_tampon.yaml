name: Retained vaginal foreign body
lay: A forgotten tampon or other object in the vagina
aka: [retained tampon, vaginal foreign body, lost tampon, retained condom]
icd10: T19.2XXA
about: Something left in the vagina is causing a bad smell. It clears quickly once the object is taken out.
incidence: {1: 0, 5: 12, 12: 20, 24: 70, 45: 45, 60: 4}
female: 1
risks: {tampon_use: 25}
duration: [1d, 2w]
choices: {onset: [days], severity: [mild, moderate]}
opens: [vaginal_discharge, object_left_in_vagina]
findings:
  0.92: [vaginal_discharge, vaginal_discharge_foul]
  usual: [vaginal_bleeding_light, abdominal_pain_lower]
  0.6: [object_left_in_vagina]
  common: [vaginal_bleeding_between_periods, abdominal_pain_cramping]
  0.3: [vaginal_bleeding, vaginal_discharge_yellow_green, vaginal_discharge_fishy]
  occasional: [abdominal_pain, pelvic_pressure, genital_itch, vulval_soreness, painful_sex]
  rare: [dysuria, fever]
  against: [vaginal_discharge_thick_white]
urgency: today
raises:
  - {when: {any: [fever, rash, dizziness]}, to: emergency}
service: sexual_health
lasts: [2d, 1w]
resources: [procedure]
advice: [Do not use any tool to get it out., A nurse can remove it quickly.]
watch: ['You get a fever or rash, or feel faint.']
