name: Staphylococcal scalded skin syndrome
lay: Peeling skin infection
aka: [scalded skin syndrome, ssss, Ritter disease]
icd10: L00
about: A poison made by skin germs is making the skin red, tender and peeling.
incidence: {0: 9, 2: 7, 6: 1.2, 12: 0.05, 80: 0.1}
female: 0.48
risks: {recent_cold: 2, nursery_or_school: 1.5}
duration: [12h, 4d]
choices: {onset: [hours, days], severity: [severe]}
opens: [rash, fever, skin_peeling_sheets]
findings:
  always: [rash, rash_red]
  0.9: [rash_painful, nikolsky_sign]
  usual: [fever, rash_peeling, skin_peeling_sheets, rash_widespread, irritable_child, rash_blisters,
      rash_blisters_fragile, rash_spreading]
  0.6: [rash_face, rash_around_mouth, rash_groin_folds]
  common: [poor_feeding, malaise, rash_trunk, rash_neck, crying_excessively, getting_worse_quickly]
  0.3: [rash_golden_crust, rash_began_on_face, rash_nappy_area]
  occasional: [rash_sandpaper, eye_discharge, runny_nose, high_fever, rash_weeping, rash_arms, rash_legs,
      rash_creases, face_swelling, fast_pulse]
  0.1: [sore_throat, red_eye, reduced_urine]
  against: [mouth_ulcers]
urgency: emergency
lasts: [1w, 2w]
resources: [labs, iv_fluids, injected_drugs, specialist]
advice: [Handle the child gently and put nothing sticky on the skin.]
watch: [The child becomes floppy or hard to wake.]
