name: Miliaria
lay: Heat rash
aka: [prickly heat, miliaria rubra, sweat rash]
icd10: L74.0
about: Trapped sweat has caused tiny prickly bumps.
incidence: {0: 2200, 2: 700, 10: 220, 35: 180, 80: 100}
female: 0.5
risks: {obesity: 1.6, recent_travel: 2.5, sun_exposure: 2.5, strenuous_exercise: 2, immobility: 2}
duration: [4h, 6d]
choices: {onset: [hours, days], severity: [mild]}
opens: [rash, itching]
findings:
  always: [rash]
  0.9: [rash_bumps, rash_red]
  usual: [rash_after_heat, rash_itchy, rash_trunk]
  common: [rash_neck, itching, heat_exposure]
  0.3: [rash_groin_folds, sweating]
  occasional: [rash_face, rash_painful, rash_blisters, rash_creases, rash_arms, excessive_sweating,
      well_between_symptoms]
  0.1: [rash_legs, rash_widespread, rash_spreading, rash_nappy_area, rash_pustules, rash_scalp, symptoms_seasonal,
      irritable_child, rash_sandpaper]
  against: [fever, rash_scaly, rash_over_6_weeks, rash_palms_soles]
urgency: self_care
service: pharmacy
lasts: [2d, 10d]
advice: [Cool the skin and wear loose cotton.]
watch: ['There is fever, pus or spreading redness.']
