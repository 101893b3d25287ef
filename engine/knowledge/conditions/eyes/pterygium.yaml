name: Pterygium
lay: Fleshy growth on the eye
aka: [surfer's eye, pinguecula, conjunctival pterygium]
icd10: H11.009
about: A harmless wedge of tissue is growing over the eye, after years of sun and wind.
incidence: {12: 0, 30: 25, 55: 70, 85: 50}
female: 0.4
risks: {sun_exposure: 2, sun_damage_history: 4}
duration: [2mo, 8y]
choices: {onset: [gradual], severity: [mild]}
opens: [growth_on_eye, red_eye]
findings:
  always: [growth_on_eye]
  0.9: [blurred_vision]
  usual: [red_eye_one]
  common: [red_eye, gritty_eye, red_eye_one_section]
  0.3: [dry_eyes, foreign_body_sensation_eye]
  occasional: [vision_change, itchy_eyes, watery_eyes]
  0.1: [symptoms_recurrent, white_spot_on_eye]
  against: [eye_pain_severe, eye_discharge]
urgency: soon
service: eye
lasts: ongoing
advice: [Wear sunglasses and have an eye test.]
watch: [It grows quickly or blurs your sight.]
