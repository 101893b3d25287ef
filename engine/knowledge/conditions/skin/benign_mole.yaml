name: Melanocytic naevus
lay: Harmless mole
aka: [benign naevus, melanocytic nevus, common mole, benign mole]
icd10: D22.9
about: A harmless cluster of colour cells has made an even, steady spot.
incidence: {0: 60, 10: 300, 30: 800, 55: 550, 85: 220}
female: 0.58
risks: {fair_skin: 1.5}
duration: [1mo, 10y]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_spot]
findings:
  always: [skin_spot]
  0.9: [skin_spot_mole]
  usual: [skin_spot_unchanged]
  common: [skin_lump_soft_mobile]
  0.1: [skin_lump, dark_patches, skin_spot_changing]
  rare: [itching, anxiety, health_worry, skin_spot_tag, skin_spot_warty, no_symptoms, skin_spot_on_sole,
      symptoms_since_birth]
  against: [skin_spot_irregular, skin_spot_bleeding_crusting, skin_spot_fast_growing, skin_spot_bleeds_easily]
urgency: self_care
raises:
  - {when: {any: [skin_spot_irregular, skin_spot_bleeding_crusting, skin_spot_fast_growing]}, to: soon}
lasts: ongoing
advice: [Take a photo so you can spot changes., Protect your skin from the sun.]
watch: ['It changes size, shape or colour, or it itches or bleeds.']
