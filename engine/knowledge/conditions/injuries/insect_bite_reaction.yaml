name: Local reaction to insect bites
lay: Insect bites
aka: [insect bite, bug bites, mosquito bites, flea bites, papular urticaria]
icd10: W57.XXXA
about: The skin reacts to a bite with an itchy lump. It usually settles in a few days.
incidence: {0: 500, 3: 1600, 12: 800, 40: 650, 80: 400}
female: 0.57
risks: {outdoor_exposure: 3, recent_travel: 2, animal_contact: 1.5, household_itching: 2, mosquito_exposure: 4}
duration: [4h, 6d]
choices: {onset: [hours, days, sudden], severity: [mild]}
opens: [insect_bite, rash, itching, skin_lump]
findings:
  0.88: [itching, rash_itchy]
  0.8: [leg_swelling_one_sided, leg_swelling_one_sided_at_bite_or_knock]
  usual: [insect_bite_local_swelling, rash, rash_red, rash_bumps]
  0.7: [insect_bite]
  common: [rash_legs, rash_arms, ankle_swelling]
  occasional: [skin_lump, rash_hives, rash_crops, rash_feet, rash_hands, itching_at_night, rash_hot_swollen_area,
      rash_lines_or_clusters, rash_where_touched]
  0.1: [rash_blisters, rash_trunk, rash_face, rash_painful, skin_spot, rash_neck, skin_lump_painful_red, leg_swelling]
  rare: [hand_swelling, foot_swelling, eyelid_swelling, arm_swelling, injury, face_swelling, rash_spreading,
      rash_weeping, leg_pain, arm_pain, insomnia]
  against: [fever, bee_sting, rash_red_streaks, rash_scaly]
urgency: self_care
raises:
  - {when: {any: [fever, rash_red_streaks, {all: [rash_spreading, rash_painful]}]}, to: today}
service: pharmacy
lasts: [2d, 10d]
care: [antihistamine]
advice:
  - Wash the bites, hold something cold on them and try not to scratch.
  - Check pets and bedding if new bites keep appearing.
watch:
  - A bite becomes painful, leaks pus or has spreading redness.
  - You get a fever.
  - Your lips or throat swell, or it is hard to breathe.
