name: Entropion
lay: An eyelid that turns in
aka: [in-turned eyelid, trichiasis, involutional entropion]
icd10: H02.009
about: The eyelid rolls inwards, so the lashes rub the eye.
incidence: {0: 1, 40: 1, 65: 25, 85: 110}
female: 0.55
risks: {recent_eye_procedure: 2}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [foreign_body_sensation_eye, gritty_eye, watery_eyes, red_eye]
findings:
  usual: [foreign_body_sensation_eye, gritty_eye, watery_eyes, red_eye, red_eye_one]
  common: [eyelid_edges_sore]
  occasional: [eye_pain, eye_discharge, photophobia, vision_change, blurred_vision, eyelid_crusting, corneal_staining]
  rare: [itchy_eyes, eyelid_swelling, dry_eyes]
  against: [vision_loss, fever]
urgency: soon
service: eye
lasts: [2w, 3mo]
advice: [Ask a pharmacist about soothing eye drops.]
watch: [The eye gets painful or your sight blurs.]
