name: Lochia
lay: Normal bleeding after giving birth
aka: [normal postpartum bleeding, normal postnatal blood loss]
icd10: Z39.2
about: The womb bleeds for a few weeks as it heals. The flow slowly lessens, and turns from red to brown or pink.
incidence: {11: 0, 16: 80, 24: 350, 32: 480, 41: 130, 48: 4, 55: 0}
female: 1
requires: [postpartum]
duration: [2d, 5w]
choices: {onset: [days, hours], severity: [mild]}
opens: [vaginal_bleeding]
findings:
  always: [vaginal_bleeding]
  usual: [vaginal_bleeding_light, abdominal_pain_cramping, abdominal_pain_lower]
  common: [vaginal_bleeding_painless, vaginal_discharge, fatigue]
  occasional: [abdominal_pain]
  against: [vaginal_bleeding_heavy, fever, vaginal_discharge_foul, fainting, dizziness, abdominal_pain_severe,
      vaginal_bleeding_with_tissue]
urgency: self_care
raises:
  - {when: {any: [vaginal_bleeding_with_tissue, lightheaded]}, to: today}
  - {when: duration >= 6w, to: soon}
service: maternity
lasts: [3w, 6w]
advice: ['Use pads, not tampons.', Tell your midwife if the flow grows or turns bright red again.]
watch: ['You soak a pad in an hour, pass large clots or feel faint.', 'You get a fever, or the blood smells bad.']
