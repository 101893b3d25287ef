name: Toxicodendron dermatitis
lay: Rash from poison ivy, oak or sumac
aka: [poison ivy dermatitis, rhus dermatitis, poison oak dermatitis, urushiol dermatitis, allergic plant dermatitis]
icd10: L23.7
about: Oil from the plant causes a very itchy rash, often in streaks with blisters. It cannot be caught from the blisters.
incidence: {0: 10, 8: 300, 40: 260, 85: 70}
female: 0.45
risks: {poison_ivy_contact: 150, outdoor_exposure: 10, new_skin_product: 4}
duration: [12h, 2w]
choices: {onset: [days, hours], severity: [moderate, mild]}
opens: [rash, itching]
findings:
  always: [rash, rash_itchy]
  0.88: [itching, rash_red]
  usual: [rash_blisters, rash_lines_or_clusters, rash_where_touched]
  common: [rash_arms, rash_legs, rash_bumps, rash_weeping]
  occasional: [rash_hands, rash_spreading, rash_face, rash_sharp_edge, rash_neck, rash_painful, insomnia,
      itching_at_night, rash_blisters_clustered, rash_feet]
  rare: [eyelid_swelling, face_swelling, rash_trunk, rash_widespread, genital_itch, arm_swelling, hand_swelling,
      rash_groin_folds, rash_hives, rash_eyelids, skin_lump]
  against: [fever]
urgency: self_care
raises:
  - {when: {any: [rash_face, rash_widespread, eyelid_swelling, fever]}, to: today}
lasts: [1w, 3w]
care: [antihistamine]
advice: ['Wash skin, nails, clothes and pets with soap.', 'Use cool cloths, and ask a pharmacist about a cream.']
watch: ['It reaches the eyes or genitals, or oozes pus.', You breathed smoke from the burning plant.]
