name: Acne vulgaris
lay: Acne
aka: [acne, common acne, cystic acne, teenage spots]
icd10: L70.0
about: Pores block with oil and become inflamed. It is very common, and treatment works well over a few months.
incidence: {6: 0, 9: 200, 13: 3000, 17: 4500, 25: 1500, 40: 350, 60: 40, 80: 5}
female: 0.58
risks: {steroid_use: 2, gender_hormones: 3, recent_stress: 1.3, lithium: 2, family_same_problem: 2,
    polycystic_ovary_history: 3, anabolic_steroid_use: 4}
duration: [3w, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [acne_spots, rash]
findings:
  always: [acne_spots]
  0.92: [rash_face]
  0.8: [skin_lump_painful_red]
  usual: [blackheads, rash_bumps, rash_red]
  0.65: [rash_pustules]
  0.6: [rash]
  common: [rash_cheeks, rash_trunk, rash_recurrent, rash_over_6_weeks]
  occasional: [rash_painful, rash_around_mouth, symptoms_recurrent, rash_neck, raised_scar,
      symptoms_worse_with_stress, rash_comes_and_goes, rash_spreading, skin_lump_pus, rash_around_hairs]
  0.12: [skin_lump, dark_patches, rash_itchy]
  0.1: [rash_arms, symptoms_before_periods, anxiety]
  0.07: [low_mood, skin_spot]
  rare: [social_withdrawal, itching]
  against: [fever, rash_legs, rash_blisters, rash_hands]
urgency: self_care
raises:
  - {when: {any: [skin_lump, low_mood, severity = severe, duration >= 6mo]}, to: soon}
service: pharmacy
lasts: ongoing
advice:
  - Wash gently twice a day, and do not squeeze the spots.
  - Ask a pharmacist about a gel, and say if you could be pregnant.
watch:
  - You get deep, painful lumps or scars.
  - It gets you down, or is no better after two months of treatment.
