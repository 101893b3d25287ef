name: Photokeratitis
lay: Sunburn of the eyes
aka: [arc eye, welder's flash, snow blindness, ultraviolet keratitis]
icd10: H16.139
about: Strong light from welding, snow or a sunbed has burnt the surface of the eyes.
incidence: {4: 0, 25: 30, 50: 18, 80: 1}
female: 0.15
risks: {sun_exposure: 4, high_altitude: 5, uv_eye_exposure: 300}
duration: [2h, 36h]
choices: {onset: [hours], severity: [severe, moderate]}
opens: [eye_pain, red_eye, photophobia]
findings:
  always: [eye_pain, red_eye_both]
  0.9: [red_eye, blurred_vision, corneal_staining]
  usual: [photophobia, watery_eyes, gritty_eye]
  0.6: [foreign_body_sensation_eye]
  common: [vision_change, eye_pain_severe, puffy_eyes_both, muscle_twitching_eyelid]
  occasional: [headache, eyelid_swelling, sunburn]
  0.1: [halos, glare, insomnia, muscle_twitching]
  against: [red_eye_one, eye_discharge_pus, fever]
urgency: today
service: eye
lasts: [1d, 3d]
care: [pain_relief, no_driving]
advice: [Rest in a dark room and leave out contact lenses.]
watch: ['It is no better in a day, or your sight worsens.']
