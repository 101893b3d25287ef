name: Rare eye disease
lay: An uncommon illness that affects sight
about: Sight loss that glasses do not fix needs an eye specialist. Some rare causes run in families.
incidence: {0: 4, 20: 4, 60: 5, 85: 4}
risks: {family_same_problem: 8, autoimmune_history: 2}
duration: [2w, 2y]
choices: {onset: [gradual]}
opens: [vision_change, vision_loss, blurred_vision]
findings:
  always: [vision_change]
  usual: [blurred_vision, vision_loss, vision_loss_gradual]
  common: [vision_loss_central]
  occasional: [colours_faded, photophobia, glare, floaters, distorted_vision, poor_night_vision, vision_loss_one_eye]
  rare: [watery_eyes, eye_pain, squint, flashes_of_light, nystagmus]
urgency: soon
raises:
  - {when: duration < 2w, to: today}
service: eye
resources: [specialist]
missing: [Stargardt disease, Leber hereditary optic neuropathy, Corneal dystrophies, Eye melanoma, Congenital glaucoma]
check: ['Sight, colour vision and visual fields', 'The back of the eye, with the pupil widened', Family history]
care: [no_driving]
advice: [Book a full eye test in the next few days.]
watch: ['Sight drops suddenly, or the eye gets red and sore.']
