name: Amblyopia
lay: Lazy sight in one eye
aka: [anisometropic amblyopia, refractive amblyopia, strabismic amblyopia]
icd10: H53.009
about: Sight in one eye has not developed fully. Treatment works best in young children.
incidence: {0: 5, 4: 220, 8: 70, 15: 4, 30: 0}
female: 0.5
risks: {long_sighted: 4, born_premature: 3, family_same_problem: 3, short_sighted: 1.6}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [mild]}
opens: [blurred_vision, vision_loss, squint]
findings:
  usual: [vision_change, blurred_vision, vision_loss, vision_loss_one_eye]
  common: [squint, vision_loss_gradual]
  occasional: [eye_strain, clumsiness, headache, poor_concentration]
  rare: [droopy_eyelid]
  against: [eye_pain, red_eye, white_pupil]
urgency: soon
service: eye
lasts: [6mo, 2y]
advice: [Book a children's eye test.]
watch: [The pupil looks white or sight drops quickly.]
