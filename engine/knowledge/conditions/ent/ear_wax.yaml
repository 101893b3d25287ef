name: Impacted cerumen
lay: Earwax blockage
aka: [earwax, ear wax, cerumen impaction, impacted earwax, wax build-up]
icd10: H61.20
about: Wax has built up and blocked the ear canal. It is harmless and can be softened or removed.
incidence: {0: 200, 8: 600, 30: 1100, 60: 2200, 80: 4000}
female: 0.45
risks: {swimming: 1.5, ear_poking: 3}
duration: [2d, 2mo]
choices: {onset: [gradual, days], severity: [mild]}
opens: [ear_fullness, hearing_loss]
findings:
  always: [ear_wax_seen]
  0.85: [ear_fullness]
  usual: [hearing_loss, hearing_loss_one_side]
  common: [hearing_loss_gradual, tinnitus_one_side]
  0.25: [hearing_loss_sudden, hearing_loss_fluctuating]
  occasional: [ear_pain, ear_itch, tinnitus, symptoms_recurrent]
  rare: [dizziness, ear_discharge, cough, ear_popping]
  against: [fever, ear_pain_severe]
urgency: self_care
raises:
  - {when: {any: [ear_discharge, ear_pain, age < 5y]}, to: soon}
service: pharmacy
lasts: [3d, 2w]
resources: [procedure]
advice:
  - Ask a pharmacist about drops to soften wax, unless you have grommets or a hole in the eardrum.
  - Do not use cotton buds or ear candles.
watch:
  - Your hearing drops suddenly.
  - You get pain, fluid from the ear or a spinning feeling.
  - It is no better after two weeks.
