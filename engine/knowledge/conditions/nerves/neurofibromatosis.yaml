name: Neurofibromatosis type 1
lay: Inherited brown patches and nerve lumps
aka: [neurofibromatosis, von Recklinghausen disease, NF1]
icd10: Q85.01
about: An inherited condition causes flat brown patches and soft lumps on nerves.
incidence: {0: 4, 8: 2, 22: 0.6, 60: 0.05}
female: 0.5
risks: {family_same_problem: 25}
duration: [6mo, 12y]
choices: {onset: [gradual], severity: [mild]}
opens: [dark_patches, skin_lump, skin_spot]
findings:
  always: [dark_patches]
  usual: [skin_lump, skin_lump_soft_mobile]
  common: [symptoms_since_birth, skin_spot]
  occasional: [developmental_delay, poor_concentration, spine_curve, headache, itching, vision_change, poor_growth,
      skin_lump_growing, rash_flat, rash, skin_spot_mole]
  rare: [high_blood_pressure_reading, seizure, numbness, bowed_legs, early_puberty, hearing_loss]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [specialist]
advice: ['Ask for checks of the eyes, back and blood pressure.']
watch: ['A lump grows fast or hurts, or sight changes.']
