name: Acute dacryocystitis
lay: Infected tear sac
aka: [dacryocystitis, lacrimal sac infection, lacrimal sac abscess]
icd10: H04.329
about: The tear sac between the eye and the nose is blocked and infected.
incidence: {0: 40, 2: 4, 25: 4, 55: 20, 80: 35}
female: 0.7
risks: {recent_cold: 1.6}
duration: [1d, 8d]
choices: {onset: [days], severity: [moderate]}
opens: [inner_eye_corner_swelling, watery_eyes, eye_discharge, eyelid_swelling]
findings:
  always: [inner_eye_corner_swelling]
  0.9: [red_eye_one]
  usual: [watery_eyes, eye_discharge_pus, face_swelling_one_side, facial_pain_one_sided, skin_lump_painful_red,
      eyelid_lump_painful]
  0.6: [eye_discharge]
  common: [eye_pain, eyelid_swelling, swelling_around_eye_red]
  0.3: [facial_pain, red_eye]
  occasional: [fever, symptoms_recurrent, eyelid_crusting, lids_stuck_together]
  0.1: [malaise, face_swelling, skin_lump, eyelid_lump, runny_nose, blocked_nose]
  against: [vision_loss, eye_pain_on_movement]
urgency: today
raises:
  - {when: {any: [age < 3mo, eye_pain_on_movement, bulging_eye, vision_loss]}, to: emergency}
service: eye
lasts: [1w, 3w]
care: [pain_relief]
advice: ['Hold a warm cloth on it, and do not squeeze.']
watch: ['The swelling spreads, or your sight changes.']
