name: Epidermoid cyst
lay: Skin cyst
aka: [sebaceous cyst, epidermal inclusion cyst, pilar cyst]
icd10: L72.0
about: A harmless pocket under the skin has filled with a cheesy paste.
incidence: {0: 10, 12: 80, 35: 500, 60: 450, 85: 220}
female: 0.42
duration: [1mo, 5y]
choices:
  onset: [gradual]
  severity: [mild]
opens: [skin_lump]
findings:
  always: [skin_lump]
  0.3: [skin_lump_growing, skin_lump_pus]
  0.1: [neck_lump, symptoms_recurrent, skin_spot]
  rare: [acne_spots]
  against: [fever, weight_loss, skin_lump_hard_deep]
  usual: [skin_lump_central_pore]
  common: [skin_lump_soft_mobile]
  occasional: [skin_lump_painful_red]
urgency: self_care
raises:
- when:
    any: [skin_lump_growing, skin_lump_painful_red, skin_lump_large]
  to: soon
lasts: ongoing
advice: [Do not squeeze it., Have any new lump checked if you are unsure.]
watch: ['It turns red and painful, or keeps growing.']
