name: Urticaria
lay: Hives
aka: [hives, acute urticaria, nettle rash, allergic urticaria, mild allergic reaction]
icd10: L50.9
about: Itchy welts come up, then fade within hours. A virus or an allergy can set them off, but often no cause is found.
incidence: {0: 900, 3: 1600, 12: 800, 35: 800, 80: 350}
female: 0.6
risks: {allergen_exposure: 6, new_medicine: 2.5, recent_cold: 2, atopy: 1.8, recent_antibiotics: 2, nsaid_use: 1.4,
    new_skin_product: 2, fish_or_shellfish_eaten: 2, recent_stress: 1.3}
duration: [1h, 2w]
choices: {onset: [hours, sudden], severity: [mild, moderate]}
opens: [rash, itching]
findings:
  always: [rash]
  0.92: [rash_itchy, itching]
  0.88: [rash_hives]
  usual: [rash_red]
  0.6: [rash_comes_and_goes, rash_trunk]
  common: [rash_widespread, rash_arms, rash_legs, rash_bumps]
  0.3: [rash_spreading, itching_all_over, rash_face, rash_recurrent]
  occasional: [rash_neck, symptoms_soon_after_eating]
  0.15: [allergy_triggered, symptoms_recurrent]
  0.12: [rash_hands, rash_after_heat, rash_sharp_edge]
  0.07: [lip_swelling, face_swelling, eyelid_swelling, rash_ring]
  0.06: [rash_feet, rash_buttocks, itching_at_night, symptoms_worse_with_stress, rash_where_touched, insomnia]
  0.04: [hand_swelling, facial_flushing, insect_bite, runny_nose, foot_swelling, itching_palms_soles]
  against: [rash_scaly, rash_blisters, rash_dry_cracked, breathlessness, wheeze, throat_tightness]
urgency: self_care
raises:
  - {when: duration >= 1w, to: soon}
  - {when: {any: [lip_swelling, face_swelling, fever]}, to: today}
  - {when: {all: [duration < 1d, {any: [breathlessness, wheeze, fainting]}]}, to: ambulance}
service: pharmacy
lasts: [1d, 2w]
care: [antihistamine]
advice: [Keep cool and wear loose clothes., Avoid anything that seemed to set it off.]
watch:
  - Your tongue or throat swells, or it is hard to breathe or swallow.
  - You feel faint, or start being sick.
