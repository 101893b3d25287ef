name: Onychomycosis
lay: Fungal nail infection
aka: [tinea unguium, nail fungus, fungal toenail]
icd10: B35.1
about: A fungus has made a nail thick, yellow and crumbly.
incidence: {2: 0, 15: 70, 35: 380, 65: 800, 85: 750}
female: 0.45
risks: {diabetes: 2, swimming: 1.6, psoriasis_history: 1.6, weak_immunity: 2, peripheral_artery_history: 2,
    tight_footwear: 1.5, running_or_jumping_sport: 1.5}
duration: [2mo, 4y]
choices: {onset: [gradual], severity: [mild]}
opens: [nail_change]
findings:
  always: [nail_change, nail_thick_discoloured]
  usual: [rash_feet, rash_between_toes, rash_scaly, toe_pain]
  common: [nail_lifting, rash_itchy, rash_peeling]
  0.3: [nail_brittle_spooned]
  occasional: [rash]
  0.1: [foot_pain, itching, big_toe_pain, ingrown_nail, dry_skin]
  against: [fever, nail_pitting, nail_dark_streak]
urgency: self_care
raises:
  - {when: {any: [diabetes, weak_immunity]}, to: soon}
service: pharmacy
lasts: [6mo, 18mo]
advice: [Keep nails short and dry., Ask a pharmacist about nail paint.]
watch: ['The toe becomes red or painful, or a dark streak appears.']
