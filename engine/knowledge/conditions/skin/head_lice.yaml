name: Pediculosis capitis
lay: Head lice
aka: [nits, head louse infestation, pediculosis]
icd10: B85.0
about: Tiny insects are living in the hair. They like clean hair too.
incidence: {0: 20, 4: 1500, 9: 2200, 15: 400, 35: 180, 70: 15}
female: 0.68
risks: {nursery_or_school: 3, household_itching: 6, sick_contact: 2, crowded_living: 2}
duration: [3d, 5w]
choices: {onset: [days, gradual], severity: [mild]}
opens: [itching, lice_seen]
findings:
  always: [itching_scalp]
  0.9: [itching, rash_itchy]
  usual: [lice_seen, rash_scalp, rash_bumps, swollen_glands_neck]
  0.6: [rash_neck, rash_red]
  common: [swollen_glands_behind_ears]
  occasional: [rash, itching_at_night, dandruff]
  0.1: [insomnia, swollen_glands, irritability]
  rare: [ear_itch, irritable_child]
  against: [fever, hair_loss, lice_seen_pubic, rash_legs, rash_arms, rash_trunk]
urgency: self_care
service: pharmacy
lasts: [1w, 3w]
advice: ['Comb wet hair with a fine comb, and check everyone at home.']
watch: [The scalp becomes sore or weeps.]
