name: Pediculosis pubis
lay: Pubic lice
aka: [crabs, crab lice, phthiriasis]
icd10: B85.3
about: Tiny insects are living in the pubic hair. They spread by close body contact.
incidence: {10: 0, 20: 50, 35: 30, 60: 5, 85: 1}
female: 0.45
risks: {new_sexual_partner: 8, household_itching: 4, crowded_living: 2, previous_sti: 2}
duration: [3d, 6w]
choices: {onset: [days, gradual], severity: [mild, moderate]}
opens: [genital_itch, itching, lice_seen]
findings:
  always: [genital_itch]
  0.92: [lice_seen_pubic]
  usual: [itching_at_night, rash_groin_folds, rash_itchy]
  0.6: [lice_seen, itching]
  common: [rash_red, rash_bumps]
  0.3: [rash]
  0.1: [vulval_soreness, skin_spot]
  0.08: [anal_itch, insomnia, insect_bite]
  0.03: [itchy_eyes, eyelid_crusting]
  against: [fever, vaginal_discharge, genital_sores]
urgency: self_care
raises:
  - {when: {any: [age < 16y, pregnant]}, to: soon}
service: pharmacy
lasts: [1w, 2w]
advice:
  - Ask a pharmacist about a lotion, and wash bedding on a hot cycle.
  - Get a sexual health check, and tell close partners.
watch: ['It is no better after two treatments, or your eyelashes itch.']
