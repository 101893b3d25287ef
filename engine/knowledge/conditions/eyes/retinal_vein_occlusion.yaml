name: Retinal vein occlusion
lay: Blocked vein in the eye
aka: [central retinal vein occlusion, branch retinal vein occlusion, crvo]
icd10: H34.8192
about: A vein at the back of one eye is blocked. Sight blurs without pain.
incidence: {15: 0, 40: 7, 62: 50, 82: 110}
female: 0.5
risks: {hypertension: 3.5, diabetes: 2, high_cholesterol: 2, smoker: 1.6, obesity: 1.4, previous_clot: 1.6,
    oestrogen_use: 1.5}
duration: [4h, 2w]
choices: {onset: [sudden, hours], severity: [moderate, severe]}
opens: [vision_change, blurred_vision, vision_loss]
findings:
  always: [vision_change, vision_loss_one_eye, retinal_haemorrhages]
  usual: [blurred_vision, vision_loss, vision_loss_sudden]
  0.3: [vision_loss_central, afferent_pupil_defect]
  occasional: [distorted_vision, high_blood_pressure_reading, vision_loss_gradual, raised_eye_pressure]
  0.1: [floaters, vision_loss_side]
  against: [eye_pain, red_eye, flashes_of_light]
urgency: emergency
service: eye
lasts: ongoing
resources: [specialist, labs]
advice: ['Bring your medicine list, and do not drive.']
watch: ['The eye becomes painful, or you get weakness or slurred speech.']
