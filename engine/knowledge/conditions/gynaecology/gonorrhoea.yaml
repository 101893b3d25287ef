name: Gonorrhoea
lay: Gonorrhoea (the clap)
aka: [gonorrhea, gonococcal urethritis, gonococcal cervicitis, gonococcal infection, Neisseria gonorrhoeae infection]
icd10: A54.9
about: This infection is passed on by sex. It needs antibiotics, and partners need treating too.
incidence: {11: 0, 16: 120, 23: 450, 35: 200, 55: 35, 80: 2}
female: 0.33
risks: {new_sexual_partner: 18, previous_sti: 3, hiv: 3, anal_sex: 3}
duration: [1d, 2w]
choices: {onset: [days, hours], severity: [moderate, mild]}
opens: [penile_discharge, vaginal_discharge, dysuria]
findings:
  0.92: [penile_discharge, sti_test_positive]
  usual: [dysuria, vaginal_discharge, vaginal_discharge_yellow_green, abdominal_pain_lower, swollen_glands_groin,
      painful_sex_deep, testicular_pain_gradual, vaginal_bleeding_light]
  common: [vaginal_bleeding_between_periods, vaginal_bleeding_after_sex]
  0.3: [vaginal_discharge_foul]
  occasional: [penile_soreness, urinary_frequency, painful_sex, vaginal_bleeding, urine_nitrites_or_leukocytes]
  0.1: [abdominal_pain, genital_itch, testicular_pain, sore_throat, anal_discharge, vulval_soreness, urinary_urgency,
      cloudy_smelly_urine]
  rare: [anal_pain, fever, swollen_glands, painful_ejaculation, joint_pain, eye_discharge]
  0.05: [scrotal_swelling, tenesmus, red_eye]
  0.03: [rash, joint_swelling]
  against: [vaginal_discharge_thick_white]
urgency: soon
raises:
  - {when: {any: [fever, abdominal_pain, joint_pain, pregnant]}, to: today}
service: sexual_health
lasts: [3d, 2w]
resources: [labs]
care: [no_sex_until_seen]
advice: [Get tested at a sexual health clinic in the next day or two.]
watch: ['You get a fever, or pain in the belly, testicles or joints.']
