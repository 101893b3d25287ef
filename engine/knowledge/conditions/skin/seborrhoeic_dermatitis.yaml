name: Seborrhoeic dermatitis
lay: Dandruff and greasy flaky skin
aka: [seborrheic dermatitis, seborrhoeic eczema, dandruff, pityriasis capitis]
icd10: L21.9
about: A common yeast makes oily areas like the scalp and eyebrows flaky.
incidence: {2: 0, 9: 60, 20: 600, 45: 550, 80: 700}
female: 0.42
risks: {parkinsons_history: 4, hiv: 6, recent_stress: 1.5}
duration: [2w, 4y]
choices: {onset: [gradual], severity: [mild]}
opens: [dandruff, rash, itching]
findings:
  0.9: [rash_scaly]
  usual: [dandruff, rash, rash_red, rash_greasy_scale, rash_scalp]
  0.6: [rash_face, rash_itchy, itching, itching_scalp]
  common: [rash_recurrent, rash_over_6_weeks]
  0.3: [dry_skin, symptoms_recurrent, rash_cheeks]
  occasional: [rash_trunk, rash_dry_cracked, rash_comes_and_goes, eyelid_crusting, symptoms_worse_with_stress,
      rash_peeling, rash_around_mouth, symptoms_seasonal]
  0.1: [ear_itch, rash_eyelids, rash_groin_folds, rash_butterfly, rash_neck, rash_flat, eyelid_edges_sore]
  rare: [hair_loss]
  against: [fever, rash_blisters, rash_legs, rash_hands, rash_elbows_knees]
urgency: self_care
raises:
  - {when: severity = severe, to: soon}
service: pharmacy
lasts: ongoing
advice: [Ask a pharmacist about an anti-dandruff shampoo.]
watch: ['It weeps, spreads widely or is no better in a month.']
