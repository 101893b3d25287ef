name: Posterior vitreous detachment
lay: Eye jelly pulling away
aka: [vitreous detachment, pvd of the eye, vitreous floaters]
icd10: H43.819
about: The jelly inside the eye has shrunk, causing floaters and flashes. A check is needed to rule out a tear.
incidence: {12: 0, 35: 40, 52: 300, 65: 750, 85: 400}
female: 0.6
risks: {short_sighted: 3, recent_eye_procedure: 3}
duration: [6h, 6w]
choices: {onset: [sudden, days], severity: [mild]}
opens: [floaters, flashes_of_light]
findings:
  always: [floaters]
  0.9: [blurred_vision]
  0.6: [flashes_of_light]
  0.3: [vision_change]
  occasional: [injury]
  rare: [eye_injury]
  against: [vision_loss, curtain_over_vision, eye_pain, red_eye, headache]
urgency: today
service: eye
lasts: [4w, 6mo]
advice: [See an optician or eye clinic within a day.]
watch: ['A shadow or curtain appears, or floaters suddenly increase.']
