name: Primary syphilis
lay: Early syphilis with a sore
aka: [syphilitic chancre, chancre, syphilis, primary genital syphilis]
icd10: A51.0
about: This infection is passed on by sex and starts as a painless sore. The sore heals, but you still need antibiotics.
incidence: {12: 0, 20: 14, 30: 25, 50: 10, 80: 0.5}
female: 0.2
risks: {new_sexual_partner: 18, hiv: 10, previous_sti: 4, anal_sex: 5}
duration: [3d, 5w]
choices: {onset: [days, gradual], severity: [mild]}
opens: [genital_sores]
findings:
  0.95: [genital_sores]
  0.9: [genital_sores_painless, swollen_glands_groin, sti_test_positive]
  usual: [skin_ulcer_painless]
  0.6: [swollen_glands]
  occasional: [skin_ulcer, groin_lump, penile_lump]
  rare: [mouth_ulcers, anal_pain, vulval_lump, penile_soreness, malaise]
  against: [genital_sores_blisters, fever, genital_itch, genital_sores_painful, swollen_glands_tender, dysuria]
urgency: soon
raises:
  - {when: pregnant, to: today}
service: sexual_health
lasts: [2w, 6w]
care: [no_sex_until_seen]
advice: ['Get tested at a sexual health clinic, even if the sore heals.']
watch: [Your sight or hearing changes.]
