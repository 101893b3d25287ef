name: Discoid lupus erythematosus
lay: Lupus of the skin
aka: [discoid lupus, chronic cutaneous lupus, cutaneous lupus erythematosus]
icd10: L93.0
about: The immune system makes round scaly patches on the face and scalp. They can scar.
incidence: {8: 0.2, 38: 5, 75: 2}
female: 0.75
risks: {sun_exposure: 3, smoker: 2.5, autoimmune_history: 3, blood_disorder_ancestry: 2}
duration: [6w, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [rash, hair_loss]
findings:
  always: [rash]
  usual: [rash_face, rash_scaly, rash_red, rash_coin_shaped, rash_sun_exposed, rash_over_6_weeks]
  common: [rash_scalp, rash_cheeks, rash_thickened, rash_sharp_edge, hair_loss, hair_loss_patchy,
      hair_loss_scaly_scalp, pale_patches]
  occasional: [dark_patches, rash_itchy, rash_neck, autoantibodies_positive, rash_recurrent, raised_scar, rash_arms,
      visible_small_vessels]
  rare: [joint_pain, fatigue, mouth_ulcers, rash_painful, itching]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Use strong sun cream and wear a hat.]
watch: ['You get fevers, swollen joints or swollen legs.']
