name: Pityriasis rosea
lay: Christmas tree rash
aka: [pityriasis rosea Gibert, herald patch rash, pityriasis circinata]
icd10: L42
about: One larger patch is followed by many oval ones on the body. It fades by itself.
incidence: {1: 0, 8: 110, 20: 300, 35: 150, 60: 20, 80: 4}
female: 0.58
risks: {recent_cold: 2.5, recent_sore_throat: 1.6}
duration: [4d, 5w]
choices: {onset: [days], severity: [mild]}
opens: [rash]
findings:
  always: [rash, rash_trunk]
  usual: [rash_began_with_one_patch, rash_oval_patches, rash_scaly, rash_red]
  common: [rash_itchy, rash_spreading, rash_widespread]
  0.3: [rash_arms, itching, rash_flat]
  occasional: [rash_legs, rash_neck, rash_ring, rash_bumps]
  0.1: [fatigue, headache, malaise, sore_throat, rash_over_6_weeks, rash_sharp_edge, rash_coin_shaped]
  rare: [fever, body_aches, swollen_glands, runny_nose]
  against: [rash_palms_soles, rash_blisters, rash_face, high_fever]
urgency: self_care
raises:
  - {when: pregnant, to: today}
lasts: [5w, 10w]
care: [moisturiser]
advice: [Avoid hot baths and soap.]
watch: [It lasts over three months or reaches the palms.]
