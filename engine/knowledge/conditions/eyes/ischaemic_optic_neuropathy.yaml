name: Anterior ischaemic optic neuropathy
lay: Poor blood flow to the eye nerve
aka: [NAION, ischemic optic neuropathy, non-arteritic ischaemic optic neuropathy]
icd10: H47.019
about: The nerve of one eye has lost some of its blood supply. Sight drops without pain, often on waking.
incidence: {30: 0, 55: 4, 75: 12}
female: 0.45
risks: {hypertension: 2.5, diabetes: 2.5, high_cholesterol: 1.8, erection_medicine: 3, smoker: 1.5}
duration: [3h, 1w]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [vision_loss, blurred_vision]
findings:
  always: [vision_change, vision_loss, vision_loss_one_eye]
  usual: [vision_loss_sudden, afferent_pupil_defect]
  common: [blurred_vision, colours_faded, vision_loss_side]
  occasional: [curtain_over_vision, vision_loss_central, retinal_haemorrhages, snoring]
  rare: [headache, scalp_tenderness, jaw_claudication]
  against: [eye_pain, red_eye, floaters, flashes_of_light]
urgency: emergency
service: eye
lasts: ongoing
resources: [labs, specialist]
advice: [Do not drive yourself.]
watch: ['You get a headache, jaw pain or trouble in the other eye.']
