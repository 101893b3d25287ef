name: Diabetic retinopathy
lay: Diabetes eye damage
aka: [diabetic macular oedema, diabetic maculopathy, proliferative diabetic retinopathy]
icd10: E11.319
about: Diabetes has damaged small vessels at the back of the eye.
incidence: {12: 0, 30: 15, 58: 110, 82: 110}
female: 0.46
risks: {diabetes: 150, hypertension: 1.7, kidney_disease: 2.5, insulin_or_sulfonylurea: 2.5, high_cholesterol: 1.4}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [vision_change, blurred_vision, floaters, vision_loss]
findings:
  always: [vision_change, retinal_haemorrhages]
  0.9: [blurred_vision, raised_hba1c]
  usual: [vision_loss_gradual, numbness_feet]
  common: [floaters, high_blood_sugar]
  0.3: [vision_loss, poor_night_vision, vision_loss_central, vision_loss_one_eye]
  occasional: [distorted_vision, colours_faded, numbness]
  0.1: [thirst, polyuria, fatigue, glare, urine_protein]
  against: [eye_pain, red_eye]
urgency: soon
service: eye
lasts: ongoing
advice: ['Ask for an eye check this week, and keep taking your diabetes medicines.']
watch: [You get a shower of floaters or sudden loss of sight.]
