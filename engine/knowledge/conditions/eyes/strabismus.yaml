name: Strabismus
lay: Turned eye
aka: [squint, crossed eyes, esotropia, exotropia, lazy eye]
icd10: H50.9
about: The eyes do not point the same way. Early care helps a child's sight develop.
incidence: {0: 450, 3: 600, 7: 140, 18: 15, 70: 20}
female: 0.5
risks: {born_premature: 3, long_sighted: 4, family_same_problem: 2.5}
duration: [2w, 2y]
choices: {onset: [gradual], severity: [mild]}
opens: [squint]
findings:
  always: [squint]
  0.6: [blurred_vision]
  0.3: [vision_change]
  occasional: [eye_strain, double_vision]
  0.1: [headache, clumsiness, neck_twisted, eye_movement_limited, symptoms_since_birth, symptoms_recurrent]
  rare: [photophobia, developmental_delay]
  against: [white_pupil, red_eye, eye_pain, vomiting]
urgency: soon
raises:
  - {when: {all: [duration < 1w, {any: [double_vision, headache, vomiting]}]}, to: emergency}
service: eye
lasts: ongoing
advice: [Book an eye check.]
watch: ['It began suddenly, or there is a white pupil, headache or vomiting.']
