name: Central serous chorioretinopathy
lay: Fluid under the centre of the retina
aka: [central serous retinopathy, CSCR, serous macular detachment]
icd10: H35.719
about: Fluid collects under the centre of the retina. Things look dim, small or bent in one eye.
incidence: {15: 0, 42: 14, 62: 5, 85: 1}
female: 0.2
risks: {steroid_use: 8, recent_stress: 4, inhaled_steroid: 2, steroid_cream: 2, pregnant: 3}
duration: [2d, 6w]
choices: {onset: [days], severity: [mild, moderate]}
opens: [blurred_vision, distorted_vision, vision_loss]
findings:
  always: [vision_change]
  usual: [blurred_vision, distorted_vision, vision_loss, vision_loss_central, vision_loss_one_eye]
  common: [colours_faded]
  occasional: [symptoms_recurrent, poor_night_vision]
  rare: [headache, eye_strain]
  against: [eye_pain, red_eye, floaters, flashes_of_light]
urgency: today
service: eye
lasts: [1mo, 4mo]
resources: [specialist]
advice: [Tell the eye doctor about any steroid medicine or cream.]
watch: ['You see flashes, floaters or a shadow.']
