name: Possible exposure to HIV
lay: A recent risk of catching HIV
aka: [HIV exposure, need for post-exposure prophylaxis]
icd10: Z20.6
about: Tablets can stop HIV from taking hold. They must be started within three days, and work best in the first hours.
incidence: {10: 0, 16: 15, 25: 70, 40: 40, 65: 4, 80: 1}
female: 0.25
risks: {new_sexual_partner: 5, anal_sex: 8, blood_exposure: 5}
requires: [hiv_risk_contact]
duration: [1h, 3d]
choices: {onset: [sudden], severity: [mild]}
opens: [hiv_risk_contact]
findings:
  occasional: [anxiety]
  against: [fever, rash, swollen_glands, sore_throat, cough]
urgency: emergency
lasts: [4w, 12w]
resources: [labs]
advice:
  - Ask for PEP at a sexual health clinic that is open now, or at an emergency department.
  - Ask about hepatitis B and other infections too.
watch: ['You get a fever, a rash or swollen glands in the next weeks.']
