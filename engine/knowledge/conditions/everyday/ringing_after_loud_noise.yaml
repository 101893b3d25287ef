name: Temporary threshold shift
lay: Ringing ears after loud noise
aka: [temporary noise-induced tinnitus, post-concert tinnitus, auditory fatigue]
icd10: H93.249
about: Loud music or machines can leave the ears ringing and dull. It usually fades within two days.
incidence: {3: 5, 12: 80, 22: 450, 45: 150, 80: 20}
requires: [loud_noise_exposure]
duration: [2h, 2d]
choices: {onset: [hours, sudden], severity: [mild]}
opens: [tinnitus, ear_fullness]
findings:
  always: [tinnitus]
  common: [ear_fullness]
  0.3: [hearing_loss]
  occasional: [phonophobia, tinnitus_one_side]
  rare: [headache, insomnia, ear_pain]
  against: [vertigo, ear_discharge, tinnitus_pulsing, fever]
urgency: self_care
raises:
  - {when: {any: [hearing_loss_one_side, vertigo, ear_discharge]}, to: today}
  - {when: duration >= 3d, to: soon}
lasts: [4h, 2d]
advice: [Rest your ears from loud sound and headphones. Wear earplugs next time.]
watch: ['Your hearing is still dull after a day, or is worse in one ear.']
