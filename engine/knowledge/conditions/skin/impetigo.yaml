name: Impetigo
lay: Impetigo
aka: [school sores, impetigo contagiosa, bullous impetigo, non-bullous impetigo]
icd10: L01.00
about: A catching infection of the top layer of skin. It makes sores that dry to golden crusts.
incidence: {0: 900, 3: 2200, 9: 1500, 18: 400, 40: 160, 80: 80}
risks: {eczema_history: 2.5, nursery_or_school: 2, sick_contact: 2, crowded_living: 2, recent_cold: 1.5}
duration: [2d, 12d]
choices: {onset: [days], severity: [mild]}
opens: [rash]
findings:
  always: [rash]
  0.82: [rash_golden_crust]
  usual: [rash_face, rash_around_mouth, rash_red, swollen_glands_neck]
  0.55: [rash_weeping, rash_spreading]
  common: [rash_itchy]
  0.3: [rash_blisters, itching]
  occasional: [rash_pustules, rash_arms, rash_legs, rash_painful, rash_bumps, rash_cheeks]
  0.12: [swollen_glands, rash_hands, rash_trunk, rash_crops, rash_peeling, rash_scaly]
  0.1: [rash_neck, rash_began_on_face, rash_blisters_fragile, rash_began_with_one_patch]
  0.06: [fever, skin_ulcer, lip_blisters, wound, insect_bite, skin_spot, rash_scalp, runny_nose]
  0.04: [rash_nappy_area, rash_buttocks, nasal_crusting, malaise, rash_blisters_large_tense]
  against: [rash_widespread, high_fever, rash_hives]
urgency: soon
raises:
  - {when: {any: [fever, age < 3mo, weak_immunity, rash_widespread, rash_hot_swollen_area]}, to: today}
service: pharmacy
lasts: [5d, 2w]
care: [hygiene]
advice:
  - Keep the sores clean and covered, and do not share towels.
  - Stay off school or work until they have dried, or for two days after treatment starts.
watch:
  - The skin around them turns hot and swollen, or you get a fever.
  - Large blisters form, or your pee turns dark.
