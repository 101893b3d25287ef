name: Contact with a rash illness in pregnancy
lay: Near chickenpox or measles while pregnant
aka: [varicella exposure in pregnancy, measles exposure in pregnancy, parvovirus exposure in pregnancy]
icd10: Z20.820
about: Chickenpox, measles and slapped cheek can harm you or the baby. A blood test shows whether you are immune.
incidence: {11: 0, 16: 15, 24: 70, 32: 110, 41: 30, 48: 1, 55: 0}
female: 1
risks: {unvaccinated: 2}
requires: [pregnant, rash_illness_contact_in_pregnancy]
duration: [2h, 7d]
choices: {onset: [sudden], severity: [mild]}
opens: [rash_illness_contact_in_pregnancy]
findings:
  occasional: [no_symptoms, anxiety]
  against: [fever, rash, vaginal_bleeding, abdominal_pain]
urgency: today
service: maternity
lasts: [1w, 3w]
advice:
  - Phone before you go, so that you are kept away from others who are pregnant.
  - Treatment can prevent some of these illnesses, but it must be given in time.
watch: ['You get a rash or a fever, or feel short of breath.']
