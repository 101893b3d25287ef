name: Tinea pedis
lay: Athlete's foot
aka: [athlete's foot, fungal foot infection, foot ringworm]
icd10: B35.3
about: A fungus is growing on the skin of the feet, often between the toes. Creams usually clear it.
incidence: {1: 0, 6: 120, 16: 700, 40: 600, 80: 400}
female: 0.33
risks: {swimming: 2.5, strenuous_exercise: 1.8, diabetes: 1.5, crowded_living: 1.5, running_or_jumping_sport: 2.5,
    tight_footwear: 2}
duration: [5d, 4mo]
choices: {onset: [gradual, days], severity: [mild]}
opens: [rash, itching]
findings:
  always: [rash, rash_feet]
  0.85: [nail_thick_discoloured]
  0.82: [rash_between_toes, rash_itchy, itching]
  0.62: [rash_scaly, rash_peeling]
  common: [rash_dry_cracked, rash_red]
  0.3: [rash_painful, rash_recurrent, rash_palms_soles, itching_palms_soles, dry_skin, rash_over_6_weeks,
      rash_spreading]
  0.15: [rash_weeping, rash_blisters, nail_change, foot_pain, excessive_sweating, symptoms_recurrent]
  0.1: [toe_pain, rash_sharp_edge, rash_blisters_tiny_deep, rash_after_heat]
  rare: [rash_groin_folds, pale_patches, sweating]
  against: [fever, rash_widespread, rash_face, rash_trunk, rash_arms]
urgency: self_care
raises:
  - {when: {any: [diabetes, weak_immunity]}, to: soon}
  - {when: {any: [rash_hot_swollen_area, fever]}, to: today}
service: pharmacy
lasts: [1w, 4w]
care: [hygiene]
advice:
  - Ask a pharmacist about an antifungal cream or spray.
  - Dry well between your toes, and change your socks every day.
watch: ['The foot turns hot, swollen or painful.', It is no better after two weeks of treatment.]
