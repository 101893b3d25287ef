name: Rosacea
lay: Flushing and spots on the face
aka: [acne rosacea, papulopustular rosacea, erythematotelangiectatic rosacea]
icd10: L71.9
about: The cheeks and nose flush easily and may get spots. Heat, alcohol and spicy food can set it off.
incidence: {10: 0, 22: 80, 45: 380, 70: 280}
female: 0.65
risks: {fair_skin: 3, sun_exposure: 1.8, heavy_alcohol: 1.6, steroid_cream: 2, family_same_problem: 2}
duration: [1mo, 5y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [rash, facial_flushing, acne_spots]
findings:
  always: [rash_face, rash_red]
  0.9: [rash, rash_cheeks]
  usual: [facial_flushing, red_eye_both]
  0.6: [rash_bumps, visible_small_vessels, rash_over_6_weeks]
  common: [rash_pustules, rash_comes_and_goes, rash_recurrent]
  0.3: [acne_spots, rash_painful, rash_after_heat, symptoms_worse_with_stress]
  occasional: [rash_sun_exposed, gritty_eye, dry_eyes, dry_skin, symptoms_recurrent, rash_scaly, rash_flat,
      rash_around_mouth]
  0.1: [red_eye, rash_butterfly, nose_misshapen, rash_itchy, eyelid_crusting, hot_flushes, ruddy_face,
      eyelid_edges_sore, face_swelling, itching, watery_eyes]
  against: [blackheads, fever, joint_pain, rash_legs, rash_arms, rash_trunk, rash_hands, rash_groin_folds,
      rash_widespread]
urgency: soon
lasts: ongoing
advice: [Use sun cream and a gentle cleanser.]
watch: [Your eyes hurt or your sight blurs.]
