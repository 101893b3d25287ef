name: Retinal detachment
lay: Detached retina
aka: [detached retina, retinal tear, torn retina, rhegmatogenous retinal detachment]
icd10: H33.20
about: The layer at the back of the eye that senses light is peeling away. A quick operation can save sight.
incidence: {0: 0.3, 20: 4, 45: 12, 63: 50, 85: 30}
female: 0.42
risks: {short_sighted: 6, diabetes: 1.6, connective_tissue_disorder: 5, recent_surgery: 1.5, recent_eye_procedure: 6,
    family_same_problem: 2}
duration: [3h, 7d]
choices: {onset: [sudden, hours, days], severity: [moderate, severe]}
opens: [floaters, flashes_of_light, vision_change, vision_loss, curtain_over_vision]
findings:
  0.92: [vision_change, vision_loss_one_eye]
  usual: [floaters, vision_loss, curtain_over_vision]
  0.6: [flashes_of_light, vision_loss_sudden, blurred_vision, eye_injury, vision_loss_side]
  0.3: [afferent_pupil_defect]
  occasional: [distorted_vision, vision_loss_central, getting_worse_quickly]
  0.1: [injury, vision_loss_gradual]
  against: [eye_pain, red_eye, vision_loss_temporary]
urgency: emergency
service: eye
lasts: [2w, 3mo]
resources: [specialist, procedure]
care: [no_driving]
advice:
  - Keep your head still, and do not rub the eye.
  - Do not eat until you have been seen, as you may need an operation.
watch: [The shadow spreads or your sight gets worse.]
