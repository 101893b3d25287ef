name: Folliculitis
lay: Infected hair roots
aka: [bacterial folliculitis, hot tub folliculitis, shaving rash, pseudofolliculitis]
icd10: L73.9
about: Hair roots are inflamed, making small spots with pus.
incidence: {0: 40, 10: 160, 25: 550, 55: 280, 85: 120}
female: 0.47
risks: {shaving_or_waxing: 8, swimming: 4, obesity: 1.5, diabetes: 1.5}
duration: [2d, 3w]
choices:
  onset: [days]
  severity: [mild]
opens: [rash, itching, acne_spots]
findings:
  0.9: [rash, rash_bumps, rash_red]
  usual: [rash_around_hairs, rash_pustules]
  0.6: [rash_itchy]
  common: [rash_painful, rash_legs]
  0.3: [rash_trunk, itching]
  occasional: [rash_buttocks, rash_face, rash_neck, rash_groin_folds, rash_arms, acne_spots, rash_recurrent]
  0.1: [rash_scalp, skin_lump]
  rare: [malaise]
  against: [high_fever, blackheads]
urgency: self_care
lasts: [5d, 3w]
service: pharmacy
care: [hygiene]
advice: [Stop shaving the area and wear loose clothes.]
watch: ['A large painful lump forms, or you get a fever.']
