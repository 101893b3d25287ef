name: Varicella
lay: Chickenpox
aka: [chicken pox, varicella zoster infection, primary varicella]
icd10: B01.9
about: A very catching virus that causes itchy spots, which blister and then scab. It is usually mild in children.
incidence: {0: 300, 1: 1200, 4: 1800, 9: 600, 15: 100, 30: 50, 50: 8, 80: 2}
risks: {sick_contact: 4, unvaccinated: 4, nursery_or_school: 2}
duration: [12h, 6d]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [rash, fever, itching]
findings:
  always: [rash]
  0.88: [rash_itchy, rash_blisters, itching]
  usual: [fever, rash_red, rash_trunk, rash_widespread, rash_crops, rash_bumps, rash_spreading, rash_face]
  common: [malaise, fatigue, appetite_loss, rash_scalp, rash_arms, rash_legs, itching_all_over]
  0.35: [well_between_symptoms]
  occasional: [headache, mouth_ulcers, body_aches, sore_throat, rash_pustules, rash_weeping, rash_began_on_face,
      runny_nose, swollen_glands, rash_flat, rash_golden_crust, rash_neck, rash_buttocks]
  0.1: [high_fever, cough, abdominal_pain, chills, rash_painful, itching_scalp, insomnia, nausea, rash_nappy_area]
  against: [rash_band_one_side, rash_palms_soles]
varies:
  - when: age < 8y
    findings:
      common: [irritable_child]
      occasional: [poor_feeding]
urgency: self_care
raises:
  - {when: {any: [age >= 13y, age < 1y, pregnant, rash_hot_swollen_area, fever_returned_after_improving]}, to: today}
  - {when: {any: [age < 1mo, weak_immunity, breathlessness]}, to: emergency}
service: pharmacy
lasts: [1w, 2w]
care: [fluids, hygiene]
advice:
  - Stay at home until every spot has scabbed, away from newborns, pregnant women and people with weak immunity.
  - Ask a pharmacist about easing the fever and itch.
  - Do not use ibuprofen or aspirin unless a doctor says so.
watch:
  - Skin around the spots becomes hot, red and painful.
  - You get short of breath, very sleepy or unsteady.
  - The fever comes back after easing.
