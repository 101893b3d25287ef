name: Acute dacryocystitis
lay: Infected tear sac
aka: [dacryocystitis, lacrimal sac infection, lacrimal sac abscess]
icd10: H04.329
about: The tear sac between the eye and the nose is blocked and infected.
incidence: {0: 40, 2: 4, 25: 4, 55: 20, 80: 35}
female: 0.7
duration: [1d, 8d]
choices:
  onset: [days]
  severity: [moderate]
opens: [inner_eye_corner_swelling, watery_eyes, eye_discharge]
findings:
  always: [inner_eye_corner_swelling]
  0.9: [red_eye_one]
  usual: [watery_eyes, eye_discharge_pus]
  0.6: [eye_discharge]
  common: [eye_pain, eyelid_swelling, swelling_around_eye_red]
  0.3: [facial_pain, red_eye]
  occasional: [fever, symptoms_recurrent, eyelid_crusting, lids_stuck_together]
  0.1: [malaise, face_swelling]
  against: [vision_loss, eye_pain_on_movement]
urgency: today
lasts: [1w, 3w]
service: eye
care: [pain_relief]
advice: ['Hold a warm cloth on it, and do not squeeze.']
watch: ['The swelling spreads, or your sight changes.']
