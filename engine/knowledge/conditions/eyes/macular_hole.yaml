name: Macular hole
lay: A small gap in the centre of the retina
aka: [full-thickness macular hole, idiopathic macular hole, macular break]
icd10: H35.349
about: A small gap has opened in the centre of the retina. Straight lines look bent and print goes missing.
incidence: {35: 0, 55: 5, 70: 32, 88: 15}
female: 0.7
risks: {short_sighted: 2, recent_eye_procedure: 2}
duration: [1w, 6mo]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [distorted_vision, blurred_vision, vision_loss]
findings:
  always: [vision_change]
  usual: [distorted_vision, blurred_vision, vision_loss, vision_loss_central, vision_loss_one_eye, vision_loss_gradual]
  occasional: [eye_strain, glare]
  rare: [floaters, eye_injury, colours_faded, injury]
  against: [eye_pain, red_eye, curtain_over_vision]
urgency: today
service: eye
lasts: [1mo, 6mo]
resources: [specialist]
advice: [Test each eye alone and do not drive if sight is poor.]
watch: ['You see flashes, many floaters or a shadow.']
