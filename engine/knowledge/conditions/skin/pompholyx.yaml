name: Dyshidrotic eczema
lay: Tiny itchy blisters on hands or feet
aka: [pompholyx, dyshidrosis, vesicular hand eczema]
icd10: L30.1
about: This eczema makes crops of tiny itchy blisters on the fingers, palms or soles.
incidence: {1: 0, 10: 50, 28: 200, 55: 110, 85: 30}
female: 0.6
risks: {eczema_history: 3.5, recent_stress: 2, atopy: 1.8, new_skin_product: 2}
duration: [2d, 2mo]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [rash, itching]
findings:
  always: [rash]
  0.9: [rash_blisters, rash_blisters_tiny_deep, rash_itchy, rash_hands]
  usual: [rash_palms_soles, itching]
  0.6: [itching_palms_soles]
  common: [rash_recurrent, rash_peeling]
  0.3: [rash_feet, rash_red, rash_dry_cracked, rash_bumps, symptoms_recurrent]
  occasional: [rash_painful, rash_weeping, excessive_sweating, symptoms_worse_with_stress, rash_scaly,
      rash_comes_and_goes, rash_blisters_clustered, rash_over_6_weeks, rash_finger_webs, dry_skin, symptoms_seasonal,
      rash_after_heat]
  0.1: [hand_pain, nail_change]
  against: [fever, rash_trunk, rash_face, rash_legs, rash_widespread]
urgency: soon
lasts: [2w, 5w]
care: [moisturiser]
advice: [Avoid soap and do not burst the blisters.]
watch: ['The skin becomes hot, swollen or leaks pus.']
