name: Drug eruption
lay: Rash from a medicine
aka: [drug rash, morbilliform drug eruption, exanthematous drug eruption, drug allergy, antibiotic rash,
    amoxicillin rash, adverse drug reaction]
icd10: L27.0
about: The skin has reacted to a medicine, often one started in the last few weeks. Most such rashes are mild, but a few are serious.
incidence: {0: 350, 2: 500, 12: 170, 40: 220, 80: 380}
female: 0.6
risks: {new_medicine: 50, recent_antibiotics: 12, antiepileptic_use: 3, hiv: 4, nsaid_use: 1.5}
duration: [8h, 8d]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [rash, itching]
findings:
  always: [rash]
  0.9: [rash_red]
  usual: [rash_widespread, rash_trunk, rash_itchy, itching]
  0.6: [rash_flat, rash_bumps, rash_spreading, rash_arms, rash_legs]
  0.35: [itching_all_over]
  occasional: [rash_face, rash_hives, malaise, rash_neck]
  0.12: [fever, fatigue]
  0.08: [rash_feet, rash_groin_folds, rash_buttocks, rash_hands]
  rare: [rash_peeling, rash_palms_soles, raised_eosinophils, joint_pain, headache, nausea]
  0.02: [face_swelling, rash_target]
  against: [rash_band_one_side, rash_recurrent, rash_over_6_weeks]
urgency: today
raises:
  - {when: {any: [rash_blisters, mouth_ulcers, {all: [fever, {any: [face_swelling, rash_painful]}]}]}, to: emergency}
lasts: [5d, 2w]
care: [antihistamine, moisturiser]
advice:
  - Speak to a doctor or pharmacist before your next dose is due.
  - Have a list ready of all you take, and when each began.
watch:
  - The skin blisters, peels or hurts, or you get sores in your mouth or eyes.
  - Your face or tongue swells, or it is hard to breathe.
  - You get a fever or feel very ill.
