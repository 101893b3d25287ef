name: Xerosis cutis
lay: Dry skin
aka: [xerosis, asteatotic eczema, winter itch, xeroderma]
icd10: L85.3
about: The skin has lost its oils, so it is rough and itchy.
incidence: {0: 400, 10: 250, 40: 350, 65: 900, 85: 1900}
female: 0.52
risks: {eczema_history: 2, diuretic: 1.5, kidney_disease: 2, thyroid_history: 1.5, diabetes: 1.4, swimming: 1.4}
duration: [1w, 1y]
choices: {onset: [gradual], severity: [mild]}
opens: [dry_skin, itching, rash]
findings:
  always: [dry_skin]
  0.9: [rash_dry_cracked]
  usual: [itching, rash_legs, rash_itchy, rash_scaly]
  0.3: [rash, itching_after_bath, symptoms_seasonal, itching_all_over, rash_arms, rash_hands]
  occasional: [itching_at_night, rash_red, rash_trunk, rash_peeling, rash_over_6_weeks]
  0.1: [cracked_lips, cold_exposure, insomnia, symptoms_recurrent, rash_feet, hard_skin]
  against: [fever, weight_loss, rash_blisters, jaundice]
urgency: self_care
raises:
  - {when: severity = severe, to: soon}
service: pharmacy
lasts: [2w, 8w]
care: [moisturiser]
advice: ['Take short, warm showers and avoid soap.']
watch: ['The itch goes on despite creams, or you lose weight.']
