name: Atopic dermatitis
lay: Eczema
aka: [eczema, atopic eczema, eczema flare, infantile eczema, flexural eczema]
icd10: L20.9
about: The skin is dry, itchy and easily inflamed. It comes and goes, and is not catching.
incidence: {0: 7000, 2: 5000, 8: 2200, 18: 1100, 45: 650, 80: 650}
female: 0.53
risks: {eczema_history: 12, hay_fever_history: 2, asthma_history: 2, family_atopy: 2.5, recent_stress: 1.3, atopy: 2,
    new_skin_product: 1.5, steroid_cream: 3}
duration: [5d, 5y]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [rash, itching, dry_skin]
findings:
  always: [rash]
  0.93: [rash_itchy, itching]
  usual: [rash_red, rash_dry_cracked, dry_skin, rash_recurrent]
  0.6: [rash_creases]
  common: [rash_scaly, rash_arms, rash_legs, itching_at_night, symptoms_recurrent, rash_over_6_weeks]
  0.3: [rash_hands, rash_face, rash_bumps, rash_trunk, rash_thickened, rash_neck, rash_comes_and_goes]
  occasional: [symptoms_worse_with_stress, rash_spreading, itching_all_over, rash_cheeks]
  0.15: [rash_weeping, insomnia, rash_painful, rash_widespread, symptoms_seasonal, allergy_triggered, rash_peeling,
      rash_feet, rash_elbows_knees]
  0.1: [rash_eyelids, rash_after_heat, itching_after_bath, irritant_triggered, rash_flat, rash_around_mouth]
  0.06: [rash_scalp, rash_blisters, dark_patches, pale_patches]
  0.04: [rash_golden_crust, rash_coin_shaped, rash_buttocks]
  against: [fever, rash_band_one_side]
varies:
  - when: age < 2y
    findings:
      usual: [rash_face, rash_cheeks]
      common: [rash_trunk, rash_recurrent]
      occasional: [rash_creases, rash_scalp, rash_elbows_knees, irritable_child]
urgency: self_care
raises:
  - {when: {any: [rash_widespread, rash_weeping, severity = severe]}, to: soon}
  - {when: {any: [fever, rash_golden_crust, {all: [rash_blisters, rash_painful]}]}, to: today}
service: pharmacy
lasts: ongoing
care: [moisturiser]
advice:
  - Avoid soap and bubble bath, and keep nails short.
  - Ask a pharmacist about creams, and see a doctor if they do not help in two weeks.
watch: ['The skin weeps, crusts or becomes painful.', 'Clusters of small blisters appear, or you get a fever.']
