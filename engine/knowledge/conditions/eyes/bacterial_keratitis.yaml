name: Bacterial keratitis
lay: Infected ulcer on the eye
aka: [corneal ulcer, microbial keratitis, contact lens keratitis, infectious keratitis]
icd10: H16.009
about: The clear front of the eye is infected. It can scar quickly without treatment.
incidence: {0: 1, 10: 3, 25: 30, 55: 22, 85: 30}
female: 0.53
risks: {contact_lenses: 30, swimming: 2, diabetes: 1.5, steroid_use: 2, recent_eye_procedure: 3, weak_immunity: 2}
duration: [12h, 5d]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [eye_pain, red_eye, photophobia, vision_change]
findings:
  always: [eye_pain, red_eye, red_eye_one, corneal_staining]
  0.9: [blurred_vision]
  usual: [photophobia, vision_change, watery_eyes]
  0.6: [foreign_body_sensation_eye, eye_discharge_pus, white_spot_on_eye]
  common: [eye_discharge, eye_pain_severe, gritty_eye]
  0.3: [eyelid_swelling, red_eye_around_iris, getting_worse_quickly]
  occasional: [vision_loss, vision_loss_one_eye, eye_injury, lids_stuck_together, eye_pain_deep_ache, injury]
  0.1: [white_pupil, headache, something_in_eye, glare]
  against: [itchy_eyes]
urgency: emergency
service: eye
lasts: [1w, 4w]
resources: [specialist]
care: [no_driving]
advice: [Take out contact lenses and bring them with you., Do not patch the eye.]
watch: [Your sight gets worse.]
