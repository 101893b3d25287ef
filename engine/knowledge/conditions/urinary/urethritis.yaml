name: Urethritis
lay: Inflamed urine tube
aka: [non-specific urethritis, NGU, NSU, Mycoplasma genitalium infection]
icd10: N34.1
about: The tube that carries urine out is inflamed. An infection passed on in sex is the usual cause.
incidence: {11: 0, 17: 120, 24: 350, 40: 130, 70: 15}
female: 0.12
risks: {new_sexual_partner: 10, previous_sti: 3, anal_sex: 2}
duration: [2d, 3w]
choices: {onset: [days], severity: [mild, moderate]}
opens: [dysuria, penile_discharge]
findings:
  0.88: [dysuria]
  usual: [swollen_glands_groin]
  0.7: [penile_discharge]
  0.35: [genital_itch, penile_soreness, sti_test_positive, urine_nitrites_or_leukocytes]
  0.15: [urinary_frequency, painful_ejaculation, urinary_urgency, painful_sex]
  0.08: [swollen_glands, perineal_pain]
  rare: [blood_in_urine, testicular_pain, cloudy_smelly_urine, vaginal_discharge, blood_in_semen]
  against: [fever, flank_pain, blood_in_urine_clots]
urgency: soon
service: sexual_health
lasts: [1w, 3w]
resources: [labs]
care: [no_sex_until_seen]
advice: [Get tested., Recent partners may need treatment too.]
watch: ['You get a fever, or a painful testicle or joint.']
