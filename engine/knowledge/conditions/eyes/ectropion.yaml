name: Ectropion of the eyelid
lay: An eyelid that sags outwards
aka: [out-turned eyelid, involutional ectropion, everted lower eyelid]
icd10: H02.109
about: The lower eyelid sags away from the eye. The eye waters and dries out.
incidence: {30: 0, 62: 18, 85: 130}
female: 0.4
risks: {sun_damage_history: 2, previous_stroke: 1.5, skin_cancer_history: 2}
duration: [4w, 2y]
choices: {onset: [gradual], severity: [mild]}
opens: [watery_eyes, eyelid_edges_sore, red_eye, droopy_eyelid]
findings:
  always: [watery_eyes]
  usual: [eyelid_edges_sore]
  common: [red_eye, gritty_eye, dry_eyes, droopy_eyelid, red_eye_one]
  occasional: [cannot_close_eye, eye_discharge, eyelid_crusting, foreign_body_sensation_eye]
  rare: [photophobia, eyelid_swelling, itchy_eyes, eye_pain]
  against: [vision_loss, eye_pain_severe]
urgency: soon
service: eye
lasts: [2w, 3mo]
advice: ['Dab tears upwards, and ask a pharmacist about eye drops.']
watch: [The eye gets painful or your sight blurs.]
