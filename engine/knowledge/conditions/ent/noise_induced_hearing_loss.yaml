name: Noise-induced hearing loss
lay: Hearing damaged by noise
aka: [acoustic trauma, occupational hearing loss, noise deafness, industrial deafness]
icd10: H83.3X9
about: Loud noise has damaged the inner ear.
incidence: {6: 0, 18: 70, 45: 160, 62: 180, 85: 60}
female: 0.25
risks: {loud_noise_exposure: 80}
duration: [2d, 12y]
choices: {onset: [gradual, sudden], severity: [mild, moderate]}
opens: [hearing_loss, tinnitus]
findings:
  0.9: [hearing_loss]
  usual: [tinnitus, hearing_loss_gradual, hearing_loss_in_noise]
  occasional: [ear_fullness, phonophobia]
  0.1: [insomnia, hearing_loss_one_side, tinnitus_one_side, irritability]
  rare: [ear_pain, headache, poor_concentration, anxiety, social_withdrawal]
  against: [ear_discharge, vertigo, fever]
urgency: soon
lasts: ongoing
advice: [Protect your ears from noise and book a hearing test.]
watch: [Hearing drops suddenly.]
