name: Trichomoniasis
lay: Trichomonas infection
aka: [trichomonas vaginalis, trichomonal vaginitis, trich]
icd10: A59.01
about: A tiny parasite passed on by sex causes a frothy, smelly discharge. Antibiotics clear it.
incidence: {11: 0, 17: 120, 28: 260, 45: 170, 65: 20, 85: 2}
female: 0.88
risks: {new_sexual_partner: 9, previous_sti: 2.5}
duration: [3d, 1mo]
choices: {onset: [days], severity: [mild, moderate]}
opens: [vaginal_discharge, genital_itch, dysuria, vulval_soreness]
findings:
  0.92: [vaginal_discharge, sti_test_positive]
  usual: [vaginal_discharge_yellow_green, vaginal_bleeding_after_sex, abdominal_pain_lower, painful_sex_at_entry]
  0.6: [genital_itch, vaginal_discharge_foul]
  common: [vulval_soreness, dysuria, painful_sex, vaginal_discharge_fishy, penile_discharge]
  0.12: [urinary_frequency, vaginal_bleeding, abdominal_pain, penile_soreness, itching]
  0.1: [cloudy_smelly_urine]
  against: [fever, vaginal_discharge_thick_white, genital_sores]
urgency: soon
service: sexual_health
lasts: [1w, 2w]
resources: [labs]
care: [no_sex_until_seen]
advice: [Get tested at a sexual health clinic., Partners need treating too.]
watch: [You get belly pain or a fever.]
