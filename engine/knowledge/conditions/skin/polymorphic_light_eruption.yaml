name: Polymorphic light eruption
lay: Itchy sun rash
aka: [polymorphous light eruption, sun allergy, pmle]
icd10: L56.4
about: An itchy rash appears hours after strong sun, often in spring.
incidence: {1: 0, 10: 50, 28: 170, 60: 60, 85: 15}
female: 0.76
risks: {sun_exposure: 25, fair_skin: 2, recent_travel: 2}
duration: [6h, 8d]
choices: {onset: [hours, days], severity: [mild, moderate]}
opens: [rash, itching]
findings:
  always: [rash]
  0.9: [rash_sun_exposed, rash_itchy, rash_red]
  usual: [rash_bumps, rash_arms]
  0.6: [itching]
  common: [rash_trunk, rash_recurrent, rash_neck, symptoms_seasonal]
  occasional: [rash_legs, rash_hands, rash_painful, rash_blisters, rash_after_heat, symptoms_recurrent]
  0.1: [rash_face, rash_hives, sunburn, rash_flat, rash_spreading, rash_comes_and_goes, rash_feet]
  rare: [heat_exposure, malaise]
  against: [fever, joint_pain, rash_groin_folds, rash_scaly]
urgency: self_care
service: pharmacy
lasts: [4d, 2w]
care: [moisturiser]
advice: ['Cover up, seek shade and use strong sun cream.']
watch: ['It blisters widely, or you get fever or joint pain.']
