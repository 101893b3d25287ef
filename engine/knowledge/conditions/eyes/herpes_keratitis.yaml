name: Herpes simplex keratitis
lay: Cold sore virus in the eye
aka: [dendritic ulcer, herpetic keratitis, ocular herpes]
icd10: B00.52
about: The cold sore virus has infected the clear front of the eye.
incidence: {0: 2, 10: 7, 40: 22, 80: 28}
female: 0.5
risks: {weak_immunity: 3, steroid_use: 3, recent_stress: 1.5, sun_exposure: 1.5, cold_sore_history: 6,
    contact_lenses: 1.5, recent_cold: 1.5}
duration: [1d, 8d]
choices: {onset: [days], severity: [moderate]}
opens: [red_eye, eye_pain, photophobia]
findings:
  always: [red_eye_one]
  0.9: [red_eye, corneal_staining, blurred_vision]
  usual: [eye_pain, photophobia, watery_eyes, rash_face, rash_blisters, vision_loss_one_eye, rash_eyelids]
  0.6: [vision_change, foreign_body_sensation_eye]
  common: [gritty_eye, symptoms_recurrent]
  occasional: [lip_blisters, red_eye_around_iris, eyelid_swelling, vision_loss]
  0.1: [rash, eye_discharge, eye_pain_severe, white_spot_on_eye, headache, glare]
  against: [red_eye_both, eye_discharge_pus]
urgency: emergency
service: eye
lasts: [1w, 3w]
resources: [specialist]
advice: [Leave out contact lenses., Do not use leftover eye drops.]
watch: [Your sight gets worse.]
