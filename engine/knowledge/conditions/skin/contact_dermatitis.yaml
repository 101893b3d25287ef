name: Contact dermatitis
lay: Skin reaction to something touched
aka: [allergic contact dermatitis, contact eczema, poison ivy rash, hand dermatitis, nickel allergy]
icd10: L25.9
about: The skin has reacted to something that touched it, such as a plant, metal or soap. It clears once the cause is gone.
incidence: {0: 840, 6: 1600, 25: 1300, 55: 1300, 80: 900}
female: 0.58
risks: {new_skin_product: 10, outdoor_exposure: 3, allergen_exposure: 3, eczema_history: 2, poison_ivy_contact: 10,
    atopy: 1.4}
duration: [1d, 4w]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [rash, itching]
findings:
  always: [rash]
  0.87: [rash_itchy, rash_red, itching]
  0.65: [rash_where_touched]
  0.4: [rash_bumps, rash_hands, rash_arms]
  0.3: [rash_dry_cracked, rash_scaly, rash_blisters, rash_sharp_edge]
  occasional: [rash_painful, rash_weeping, rash_face, rash_legs, rash_trunk, rash_spreading, rash_recurrent, dry_skin,
      rash_peeling]
  0.15: [rash_neck, rash_over_6_weeks, rash_flat, rash_lines_or_clusters]
  0.08: [rash_feet, rash_groin_folds, allergy_triggered, rash_hot_swollen_area, rash_eyelids,
      symptoms_better_away_from_work, symptoms_recurrent, rash_thickened, rash_around_mouth, rash_palms_soles,
      rash_finger_webs, rash_blisters_clustered, itching_at_night]
  0.04: [eyelid_swelling, hand_swelling, face_swelling, chemical_exposure, rash_scalp, rash_hives, insomnia]
  against: [fever, rash_widespread]
urgency: self_care
raises:
  - {when: {any: [duration >= 3w, rash_widespread, severity = severe]}, to: soon}
  - {when: {any: [fever, face_swelling, rash_golden_crust]}, to: today}
service: pharmacy
lasts: [1w, 4w]
care: [moisturiser]
advice:
  - Wash the skin with water, and keep away from whatever may have caused it.
  - Ask a pharmacist about a cream for the itch.
watch: ['The skin becomes hot, painful or leaks pus.', Your face swells or it is hard to breathe.]
