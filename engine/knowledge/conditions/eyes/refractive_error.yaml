name: Refractive error
lay: Needing glasses
aka: [myopia, presbyopia, hypermetropia, astigmatism, short-sightedness]
icd10: H52.7
about: The eye does not focus sharply, near or far. Glasses usually put it right.
incidence: {1: 30, 6: 600, 13: 1300, 28: 450, 47: 1500, 65: 600, 85: 300}
female: 0.53
risks: {short_sighted: 2, long_sighted: 2, long_screen_use: 1.5, family_same_problem: 1.5}
duration: [1mo, 3y]
choices: {onset: [gradual], severity: [mild]}
opens: [vision_change, blurred_vision, eye_strain]
findings:
  always: [vision_change, blurred_vision, vision_loss_gradual]
  0.9: [blurred_vision_near_or_far]
  0.6: [eye_strain, headache_forehead]
  common: [headache_recurrent, headache_around_eye]
  0.3: [headache]
  occasional: [poor_night_vision]
  0.1: [glare, squint, watery_eyes, poor_concentration]
  rare: [vision_loss, halos, double_vision, dry_eyes]
  against: [eye_pain, red_eye, vision_loss_sudden, distorted_vision]
urgency: soon
service: eye
lasts: ongoing
advice: [Book an eye test.]
watch: [Sight changes suddenly or the eye hurts.]
