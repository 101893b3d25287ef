name: Keratoconus
lay: A cone-shaped front of the eye
aka: [conical cornea, corneal ectasia, ectatic corneal disease]
icd10: H18.609
about: The clear front of the eye thins and bulges. Sight blurs and glasses need changing often.
incidence: {6: 0, 14: 9, 23: 22, 40: 4, 65: 0.5}
female: 0.42
risks: {atopy: 3, short_sighted: 4, family_same_problem: 5, connective_tissue_disorder: 4}
duration: [3mo, 4y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [blurred_vision, distorted_vision, glare]
findings:
  always: [vision_change, blurred_vision]
  usual: [blurred_vision_near_or_far]
  common: [distorted_vision, glare, halos, poor_night_vision, photophobia, itchy_eyes]
  occasional: [double_vision, eye_strain, vision_loss, vision_loss_gradual, headache]
  against: [red_eye, eye_pain, eye_discharge]
urgency: soon
service: eye
lasts: ongoing
advice: ['Do not rub your eyes, and see an optician.']
watch: [The eye suddenly turns painful or cloudy.]
