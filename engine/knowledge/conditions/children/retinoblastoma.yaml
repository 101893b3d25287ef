name: Retinoblastoma
lay: An eye tumour in a young child
aka: [retinal tumour of childhood, malignant neoplasm of retina, childhood eye cancer]
icd10: C69.20
about: A growth at the back of the eye can make the pupil look white. Early treatment nearly always cures it.
incidence: {0: 2.5, 1.5: 2, 3: 1, 6: 0.1, 11: 0}
risks: {family_same_problem: 10}
duration: [1w, 4mo]
choices: {onset: [gradual], severity: [mild]}
opens: [white_pupil, squint]
findings:
  0.88: [white_pupil]
  usual: [well_between_symptoms, vision_loss_one_eye, red_eye_one]
  common: [vision_loss]
  0.35: [squint]
  occasional: [vision_change, white_spot_on_eye]
  0.1: [red_eye]
  rare: [eye_pain, bulging_eye, unequal_pupils, nystagmus, eyelid_swelling]
  against: [fever, eye_discharge]
urgency: today
service: eye
lasts: [6mo, 2y]
resources: [specialist]
advice: [Take any photos that show the white glow with you.]
watch: ['The eye gets red, painful or swollen.']
