name: Sixth nerve palsy
lay: An eye that cannot turn outwards
aka: [abducens nerve palsy, lateral rectus palsy, cranial nerve VI palsy]
icd10: H49.20
about: The nerve that turns one eye outwards is weak. Things look double, side by side.
incidence: {0: 1.5, 30: 2.5, 70: 25}
female: 0.47
risks: {diabetes: 6, hypertension: 2.5, past_head_injury: 5, multiple_sclerosis_history: 5, high_cholesterol: 1.4}
duration: [6h, 3w]
choices: {onset: [sudden, hours, days], severity: [moderate]}
opens: [double_vision, squint]
findings:
  always: [vision_change, double_vision]
  usual: [eye_movement_limited, squint]
  occasional: [headache, headache_around_eye, eye_pain, blurred_vision, dizziness, eye_strain]
  rare: [nausea, unsteady]
  against: [droopy_eyelid, unequal_pupils, red_eye]
urgency: emergency
service: eye
lasts: [6w, 6mo]
resources: [labs, scan, specialist]
advice: [Cover one eye and do not drive.]
watch: ['You get a severe headache, weakness or slurred speech.']
