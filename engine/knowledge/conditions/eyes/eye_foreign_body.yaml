name: Corneal foreign body
lay: Something stuck on the eye
aka: [foreign body in the eye, conjunctival foreign body, ocular foreign body, subtarsal foreign body]
icd10: T15.90XA
about: A speck is stuck on the eye or under the lid.
incidence: {0: 20, 6: 90, 30: 350, 55: 240, 82: 40}
female: 0.2
duration: [30min, 2d]
choices: {onset: [sudden], severity: [moderate, mild]}
opens: [foreign_body_sensation_eye, something_in_eye, eye_pain, red_eye, gritty_eye]
findings:
  always: [red_eye_one]
  0.9: [foreign_body_sensation_eye, something_in_eye, blurred_vision]
  usual: [eye_pain, red_eye, watery_eyes, eye_injury]
  0.6: [gritty_eye, corneal_staining]
  0.3: [photophobia, injury]
  occasional: [vision_change]
  0.1: [eyelid_swelling, eye_pain_on_movement, eye_pain_severe, injury_direct_blow]
  rare: [eye_discharge, itchy_eyes]
  against: [fever, eye_discharge_pus, red_eye_both]
urgency: today
service: eye
lasts: [1d, 4d]
resources: [procedure]
first_aid: eye_rinse
advice: [Rinse with clean water., Do not rub or pick at it.]
watch: ['Your sight changes, or the speck hit at high speed.']
