name: Need for emergency contraception
lay: Emergency contraception
aka: [postcoital contraception, contraceptive failure, contraceptive accident]
icd10: Z30.012
about: Emergency contraception can prevent a pregnancy after unprotected sex. It works best when used early.
incidence: {10: 0, 15: 1500, 21: 5000, 35: 1800, 48: 150, 58: 0}
female: 1
risks: {new_sexual_partner: 4, missed_contraceptive_pill: 5, pregnant: 0.05}
requires: [contraception_failed]
duration: [1h, 3d]
choices: {onset: [sudden], severity: [mild]}
opens: [contraception_failed]
findings:
  common: [no_symptoms]
  occasional: [anxiety]
  against: [abdominal_pain, fever, vaginal_discharge]
urgency: today
service: sexual_health
lasts: [1d, 3w]
advice:
  - Ask a pharmacist or sexual health clinic today. A pill or a coil can work for up to five days.
  - Take a pregnancy test if your next period is late.
  - Ask about a test for infections too.
watch: ['You get pain low in the belly, or unusual bleeding.']
