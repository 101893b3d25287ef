name: Cervicitis
lay: An inflamed neck of the womb
aka: [acute cervicitis, mucopurulent cervicitis, endocervicitis, chronic cervicitis]
icd10: N72
about: The neck of the womb is inflamed, often from an infection passed on during sex.
incidence: {11: 0, 17: 60, 24: 130, 38: 65, 60: 6, 80: 2}
female: 1
risks: {new_sexual_partner: 5, previous_sti: 3, intrauterine_device: 1.3}
duration: [4d, 2mo]
choices: {onset: [days, gradual], severity: [mild, moderate]}
opens: [vaginal_discharge, vaginal_bleeding, painful_sex]
findings:
  usual: [vaginal_discharge, vaginal_discharge_yellow_green, vaginal_bleeding, vaginal_bleeding_after_sex,
      vaginal_bleeding_light]
  common: [vaginal_bleeding_between_periods, painful_sex, painful_sex_deep, sti_test_positive]
  occasional: [dysuria, pelvic_pressure, abdominal_pain, abdominal_pain_lower, abdominal_pain_lower_middle,
      abdominal_pain_dull, genital_itch, vulval_soreness, vaginal_discharge_foul, urinary_frequency, symptoms_recurrent]
  rare: [back_pain, cervical_motion_tenderness, irregular_periods, painful_sex_at_entry, vaginal_discharge_fishy]
  against: [fever, vomiting, vaginal_discharge_thick_white]
urgency: soon
service: sexual_health
lasts: [1w, 3w]
resources: [labs]
care: [no_sex_until_seen]
advice: [Ask for swab tests. A partner may need treatment too.]
watch: [You get a fever or bad pain low in the belly.]
