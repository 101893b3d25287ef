name: Chancroid
lay: Painful genital ulcers caught through sex
aka: [soft chancre, Haemophilus ducreyi infection, ulcus molle]
icd10: A57
about: This rare infection is passed on by sex. It causes painful ulcers and swollen groin glands, and antibiotics cure it.
incidence: {13: 0, 25: 0.3, 50: 0.1, 80: 0.01}
female: 0.2
risks: {new_sexual_partner: 20, recent_travel: 25, hiv: 3, previous_sti: 3}
duration: [3d, 3w]
choices: {onset: [days], severity: [moderate]}
opens: [genital_sores, groin_lump]
findings:
  always: [genital_sores, genital_sores_painful]
  0.9: [swollen_glands_groin, swollen_glands_tender, skin_ulcer_painful]
  0.6: [swollen_glands]
  common: [groin_pain, penile_soreness, vulval_soreness, skin_lump_painful_red]
  occasional: [groin_lump, skin_ulcer, dysuria, painful_sex]
  0.1: [skin_lump, penile_discharge, vaginal_discharge]
  rare: [fever, malaise]
  against: [genital_sores_blisters, genital_sores_painless]
urgency: today
service: sexual_health
lasts: [1w, 4w]
care: [no_sex_until_seen]
advice: [Get tested at a sexual health clinic.]
watch: ['A groin swelling bursts, or you get a fever.']
