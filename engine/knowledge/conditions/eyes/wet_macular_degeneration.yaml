name: Wet age-related macular degeneration
lay: Leak behind central sight
aka: [wet amd, neovascular amd, exudative macular degeneration, choroidal neovascularisation]
icd10: H35.3290
about: Vessels are leaking at the back of the eye, so lines look wavy. Quick treatment can save sight.
incidence: {42: 0, 58: 12, 72: 120, 86: 400}
female: 0.6
risks: {smoker: 3, ex_smoker: 1.7, hypertension: 1.3, family_same_problem: 2.5}
duration: [2d, 6w]
choices: {onset: [days, sudden], severity: [moderate, severe]}
opens: [vision_change, distorted_vision, blurred_vision, vision_loss]
findings:
  always: [vision_change]
  0.9: [distorted_vision, vision_loss_central, vision_loss_one_eye]
  usual: [blurred_vision, retinal_haemorrhages]
  0.6: [vision_loss]
  0.3: [vision_loss_sudden, vision_loss_gradual]
  occasional: [colours_faded, getting_worse_quickly]
  0.1: [poor_night_vision, glare]
  rare: [floaters]
  against: [eye_pain, red_eye, vision_loss_side]
urgency: today
service: eye
lasts: ongoing
care: [no_driving]
advice: [Ring an eye clinic or optician today.]
watch: [Your sight drops further.]
