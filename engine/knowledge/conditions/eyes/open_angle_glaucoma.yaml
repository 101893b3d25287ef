name: Primary open-angle glaucoma
lay: Slow glaucoma
aka: [chronic glaucoma, open angle glaucoma, chronic simple glaucoma]
icd10: H40.1190
about: The nerve of the eye is slowly being damaged, so side vision fades. Drops can slow it.
incidence: {20: 0, 42: 8, 62: 50, 82: 130}
female: 0.5
risks: {short_sighted: 2.5, diabetes: 1.7, steroid_use: 2.5, hypertension: 1.3, family_glaucoma: 5,
    blood_disorder_ancestry: 2}
duration: [3mo, 5y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [vision_change, vision_loss]
findings:
  always: [vision_change, vision_loss_gradual]
  0.9: [vision_loss_side]
  usual: [vision_loss, raised_eye_pressure]
  0.3: [blurred_vision, poor_night_vision]
  occasional: [clumsiness, vision_loss_one_eye]
  0.1: [glare, halos, recurrent_falls, headache]
  rare: [no_symptoms]
  against: [eye_pain, red_eye, vision_loss_sudden]
urgency: soon
service: eye
lasts: ongoing
advice: [Book an eye test with a pressure check., Do not drive until it is checked.]
watch: ['The eye turns red and painful, or sight drops suddenly.']
