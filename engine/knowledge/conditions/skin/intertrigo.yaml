name: Intertrigo
lay: Sore skin folds
aka: [candidal intertrigo, intertriginous dermatitis, cutaneous candidiasis]
icd10: L30.4
about: Warm, damp skin folds have rubbed raw, and yeast often grows there.
incidence: {0: 500, 3: 30, 25: 140, 55: 400, 85: 950}
female: 0.62
risks: {obesity: 6, diabetes: 3, recent_antibiotics: 1.6, immobility: 2, weak_immunity: 2, steroid_use: 1.6}
duration: [4d, 2mo]
choices: {onset: [days, gradual], severity: [mild, moderate]}
opens: [rash, itching]
findings:
  always: [rash]
  0.9: [rash_groin_folds, rash_red]
  0.6: [rash_itchy, rash_painful]
  common: [rash_weeping, itching]
  0.3: [rash_trunk, rash_recurrent, rash_after_heat]
  occasional: [rash_pustules, rash_peeling, rash_dry_cracked, rash_bumps, excessive_sweating, rash_sharp_edge,
      rash_over_6_weeks, rash_scaly, rash_spreading, sweating, symptoms_recurrent, rash_feet]
  0.1: [rash_neck, breast_redness, rash_buttocks, genital_itch, rash_between_toes, rash_legs, rash_arms]
  against: [fever, rash_ring, rash_face, rash_hands, rash_widespread, rash_hives]
urgency: self_care
raises:
  - {when: {any: [duration >= 4w, severity = severe]}, to: soon}
service: pharmacy
lasts: [1w, 4w]
advice: [Wash and dry the folds gently., Ask a pharmacist about a cream.]
watch: [The redness spreads or you get a fever.]
