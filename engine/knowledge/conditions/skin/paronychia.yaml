name: Paronychia
lay: Infected skin by a nail
aka: [acute paronychia, nail fold infection, infected hangnail]
icd10: L03.019
about: The skin beside a nail is infected and may hold pus.
incidence: {0: 150, 8: 280, 35: 380, 80: 230}
female: 0.56
risks: {diabetes: 1.8, weak_immunity: 2}
duration: [1d, 2w]
choices: {onset: [days], severity: [mild, moderate]}
opens: [nail_fold_swelling, hand_pain, hand_swelling]
findings:
  always: [nail_fold_swelling]
  0.9: [fingertip_pain, finger_swelling, rash_red]
  usual: [hand_pain, rash_hands, rash_painful, rash_hot_swollen_area, skin_lump_pus, skin_lump_painful_red, toe_pain,
      wound_infected]
  common: [hand_swelling]
  occasional: [rash, skin_lump]
  0.1: [wound, nail_change, foot_pain, ingrown_nail, symptoms_recurrent, injury, big_toe_pain]
  rare: [fever, rash_red_streaks, swollen_glands]
  against: [finger_pain_on_straightening, rash_blisters_clustered]
urgency: soon
raises:
  - {when: {any: [fever, diabetes, weak_immunity, rash_red_streaks]}, to: today}
lasts: [4d, 2w]
resources: [procedure]
care: [pain_relief]
advice: [Soak it in warm salt water several times a day., Do not cut it.]
watch: ['Redness spreads, or the whole finger swells.']
