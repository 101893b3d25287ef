name: Retinitis pigmentosa
lay: Inherited night blindness
aka: [rod-cone dystrophy, inherited retinal dystrophy, pigmentary retinopathy]
icd10: H35.52
about: An inherited problem slowly damages the back of the eye. Night and side vision fade first.
incidence: {2: 0, 14: 1.5, 30: 1.5, 65: 0.3}
female: 0.45
risks: {family_same_problem: 15}
duration: [6mo, 15y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [vision_change, poor_night_vision, vision_loss]
findings:
  always: [vision_change, vision_loss_gradual]
  0.9: [poor_night_vision, vision_loss_side]
  usual: [vision_loss]
  0.3: [clumsiness, glare]
  occasional: [blurred_vision, photophobia]
  0.1: [hearing_loss, colours_faded, flashes_of_light, recurrent_falls]
  against: [eye_pain, red_eye]
urgency: soon
service: eye
lasts: ongoing
care: [no_driving]
advice: [Book an eye test and mention any family sight problems.]
watch: [Sight drops suddenly.]
