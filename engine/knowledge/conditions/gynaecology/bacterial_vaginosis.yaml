name: Bacterial vaginosis
lay: Bacterial vaginosis (BV)
aka: [BV, gardnerella vaginitis, vaginitis]
icd10: N76.0
about: The normal germs in the vagina are out of balance. It causes a thin discharge with a fishy smell.
incidence: {9: 0, 16: 1500, 27: 3500, 45: 1900, 60: 350, 85: 100}
female: 1
risks: {new_sexual_partner: 2, intrauterine_device: 1.7, smoker: 1.6, previous_sti: 1.5, new_skin_product: 1.5,
    recent_antibiotics: 1.3}
duration: [3d, 2mo]
choices: {onset: [days, gradual], severity: [mild]}
opens: [vaginal_discharge]
findings:
  always: [vaginal_discharge]
  0.85: [vaginal_discharge_fishy]
  common: [vaginal_discharge_foul]
  0.3: [symptoms_recurrent]
  0.15: [genital_itch, vulval_soreness]
  0.12: [vaginal_discharge_yellow_green]
  0.07: [dysuria, painful_sex, cloudy_smelly_urine]
  0.03: [vaginal_bleeding]
  against: [vaginal_discharge_thick_white, fever, abdominal_pain, genital_sores]
urgency: soon
raises:
  - {when: {any: [fever, abdominal_pain_lower]}, to: today}
service: sexual_health
lasts: [5d, 2w]
resources: [labs]
advice: ['Wash with plain water, and do not rinse inside the vagina.', Tell the clinic if you are pregnant.]
watch: ['You get belly pain, fever or unusual bleeding.']
