name: Uncomplicated tick bite
lay: Tick bite with no illness
aka: [attached tick, embedded tick, simple tick bite]
icd10: W57.XXXA
about: Most tick bites do no harm. A small red bump for a few days is normal.
incidence: {0: 40, 6: 450, 25: 220, 60: 320, 88: 90}
risks: {outdoor_exposure: 15, animal_contact: 1.5}
requires: [tick_bite]
duration: [30min, 7d]
choices: {onset: [sudden, hours], severity: [mild]}
opens: [tick_bite]
findings:
  usual: [wound_object_inside]
  common: [itching, rash, rash_red, rash_itchy, insect_bite, no_symptoms]
  occasional: [rash_bumps, skin_lump, skin_spot, rash_legs, rash_trunk, insect_bite_local_swelling]
  rare: [anxiety, rash_arms, rash_scalp, rash_groin_folds, rash_neck, wound, injury]
  against: [fever, rash_expanding_bullseye, rash_spreading, headache, joint_pain, body_aches]
urgency: self_care
raises:
  - {when: {any: [fever, rash_expanding_bullseye, rash_spreading]}, to: today}
lasts: [2d, 10d]
care: [wound_care]
advice:
  - Grip the tick close to the skin with fine tweezers and pull straight up.
  - If it was on for over a day, ask a doctor within three days.
watch: [A rash spreads or you feel feverish in the next month.]
