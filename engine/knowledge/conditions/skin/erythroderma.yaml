name: Erythroderma
lay: Red, peeling skin all over
aka: [exfoliative dermatitis, generalised exfoliative dermatitis, erythrodermic psoriasis]
icd10: L26
about: Nearly all the skin is red and peeling. The body can lose too much heat and water.
incidence: {0: 0.3, 35: 0.7, 72: 4}
female: 0.3
risks: {psoriasis_history: 20, eczema_history: 8, new_medicine: 6, stopped_medicine: 4}
duration: [3d, 6w]
choices: {onset: [days, gradual], severity: [severe]}
opens: [rash, itching]
findings:
  always: [rash, rash_widespread, rash_red]
  usual: [rash_scaly, rash_peeling, rash_itchy, itching, itching_all_over, malaise]
  common: [chills, rash_spreading, dry_skin, fatigue, swollen_glands, rash_trunk, rash_arms, rash_legs, rash_face,
      rash_dry_cracked]
  occasional: [fever, rash_painful, leg_swelling, fast_pulse, hair_loss, nail_change, thirst, cold_intolerance,
      insomnia, general_weakness, rash_palms_soles, rash_scalp, rash_weeping]
  rare: [low_temperature, weight_loss, dandruff]
  against: [mouth_ulcers]
urgency: emergency
lasts: [2w, 3mo]
resources: [labs, iv_fluids, specialist]
advice: ['Keep warm, drink often and bring your medicines.']
watch: ['You feel faint, confused or breathless.']
