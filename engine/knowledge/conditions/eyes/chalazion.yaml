name: Chalazion
lay: Painless eyelid cyst
aka: [meibomian cyst, tarsal cyst, eyelid cyst]
icd10: H00.19
about: A blocked oil gland has made a firm, harmless lump in the eyelid.
incidence: {0: 30, 6: 250, 30: 380, 60: 280, 85: 120}
female: 0.53
duration: [1w, 3mo]
choices: {onset: [gradual, days], severity: [mild]}
opens: [eyelid_swelling, eyelid_lump]
findings:
  always: [eyelid_swelling, eyelid_lump]
  0.9: [blurred_vision]
  occasional: [symptoms_recurrent, skin_lump]
  0.1: [eyelid_lump_painful, eyelid_crusting, gritty_eye, foreign_body_sensation_eye, eyelid_edges_sore]
  rare: [vision_change, watery_eyes, droopy_eyelid, red_eye]
  against: [fever, eye_pain, swelling_around_eye_red]
urgency: self_care
raises:
  - {when: duration > 6w, to: soon}
service: pharmacy
lasts: [3w, 3mo]
advice: ['Hold a warm cloth on it several times a day, then massage gently.']
watch: ['The whole lid swells, or your sight changes.']
