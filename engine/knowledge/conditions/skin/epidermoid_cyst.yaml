name: Epidermoid cyst
lay: Skin cyst
aka: [sebaceous cyst, epidermal inclusion cyst, pilar cyst]
icd10: L72.0
about: A harmless pocket under the skin has filled with a cheesy paste.
incidence: {0: 10, 12: 80, 35: 500, 60: 450, 85: 220}
female: 0.42
duration: [3w, 5y]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_lump]
findings:
  always: [skin_lump]
  usual: [skin_lump_central_pore]
  common: [skin_lump_soft_mobile]
  0.3: [skin_lump_growing, skin_lump_pus]
  occasional: [skin_lump_painful_red, skin_spot_unchanged]
  0.1: [neck_lump, symptoms_recurrent, skin_spot]
  rare: [acne_spots]
  0.05: [skin_lump_large, scrotal_swelling]
  against: [fever, weight_loss, skin_lump_hard_deep]
urgency: self_care
raises:
  - {when: {any: [skin_lump_growing, skin_lump_painful_red, skin_lump_large]}, to: soon}
lasts: ongoing
advice: [Do not squeeze it., Have any new lump checked if you are unsure.]
watch: ['It turns red and painful, or keeps growing.']
