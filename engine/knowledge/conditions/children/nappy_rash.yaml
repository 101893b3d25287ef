name: Diaper dermatitis
lay: Nappy rash
aka: [diaper rash, napkin dermatitis, irritant nappy dermatitis, candidal nappy rash]
icd10: L22
about: Wee and poo have made the skin under the nappy sore. It usually clears in a few days.
incidence: {0: 7000, 0.7: 12000, 1.5: 6000, 3: 700, 5: 0}
risks: {recent_antibiotics: 2, recent_gastroenteritis: 2}
duration: [1d, 2w]
choices: {onset: [days], severity: [mild]}
opens: [rash]
findings:
  0.99: [rash, rash_nappy_area]
  0.9: [rash_red]
  usual: [well_between_symptoms]
  common: [rash_painful, rash_bumps, rash_buttocks]
  0.3: [irritable_child, rash_groin_folds]
  occasional: [rash_scaly, rash_recurrent, diarrhoea, rash_itchy, rash_spreading, rash_sharp_edge, anal_pain]
  0.08: [rash_weeping, rash_pustules, rash_peeling, crying_excessively, vulval_soreness, teething_signs]
  0.06: [penile_soreness, genital_itch]
  against: [fever, rash_widespread, rash_face, rash_trunk, poor_feeding]
urgency: self_care
raises:
  - {when: {any: [duration >= 2w, rash_blisters, rash_pustules]}, to: soon}
service: pharmacy
lasts: [3d, 10d]
advice: [Change nappies often and leave them off when you can., Ask a pharmacist about a barrier cream.]
watch: ['It blisters, spreads or comes with a fever.']
