name: Superficial foreign body in the skin
lay: Splinter
aka: [wood splinter, thorn in the skin, sliver, superficial skin foreign body]
icd10: S60.459A
about: A small piece of wood, thorn or glass is stuck in the skin. Most can be pulled out at home.
incidence: {0: 10, 5: 350, 30: 200, 80: 50}
female: 0.42
risks: {outdoor_exposure: 2, barefoot_exposure: 3}
duration: [20min, 4d]
choices: {onset: [sudden], severity: [mild]}
opens: [wound, hand_pain, foot_pain]
findings:
  always: [wound]
  0.93: [wound_object_inside]
  0.9: [rash_red, finger_swelling, skin_lump_painful_red]
  0.6: [fingertip_pain]
  common: [wound_puncture, hand_pain, injury]
  occasional: [foot_pain, pain_worse_with_use, rash, heel_pain, forefoot_pain, toe_pain, rash_hands]
  rare: [limp, wound_dirty, wound_infected, hand_swelling, skin_lump, foot_swelling]
  against: [fever, wound_deep, wound_bleeding_heavily]
urgency: self_care
raises:
  - {when: {any: [diabetes, weak_immunity]}, to: soon}
lasts: [1d, 1w]
resources: [procedure]
care: [wound_care]
advice: ['Pull it out with clean tweezers, the way it went in.', Leave large or deep objects for a nurse.]
watch: ['It will not come out, or the skin gets red and oozes.']
