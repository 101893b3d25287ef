name: Keratosis pilaris
lay: Rough bumpy skin
aka: [chicken skin, follicular keratosis, lichen pilaris]
icd10: L85.8
about: Tiny harmless plugs make the upper arms and thighs feel rough.
incidence: {0: 60, 5: 250, 15: 330, 30: 110, 60: 10}
female: 0.6
risks: {eczema_history: 2.5, family_same_problem: 2, atopy: 1.6, obesity: 1.4}
duration: [2mo, 6y]
choices: {onset: [gradual], severity: [mild]}
opens: [rash, dry_skin]
findings:
  always: [rash]
  0.9: [rash_bumps, rash_arms]
  usual: [rash_around_hairs, rash_over_6_weeks]
  0.6: [dry_skin, rash_legs]
  common: [rash_sandpaper]
  0.3: [rash_red]
  occasional: [rash_itchy, rash_buttocks, symptoms_seasonal, rash_dry_cracked, rash_scaly]
  0.1: [rash_face, rash_cheeks, itching]
  rare: [acne_spots, rash_trunk]
  against: [fever, rash_painful, rash_blisters, rash_weeping, rash_comes_and_goes]
urgency: self_care
service: pharmacy
lasts: ongoing
care: [moisturiser]
advice: ['Wash gently, and do not scrub or pick.']
watch: [The bumps become painful or fill with pus.]
