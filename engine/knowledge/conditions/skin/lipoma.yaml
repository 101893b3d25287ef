name: Lipoma
lay: Soft fatty lump
aka: [subcutaneous lipoma, benign fatty tumour, fatty lump]
icd10: D17.9
about: A soft, harmless lump of fat sits under the skin.
incidence: {2: 0, 20: 50, 50: 280, 85: 130}
female: 0.46
risks: {obesity: 1.4, family_same_problem: 2}
duration: [2mo, 8y]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_lump]
findings:
  always: [skin_lump, skin_lump_soft_mobile]
  usual: [skin_spot_unchanged]
  0.3: [skin_lump_growing]
  occasional: [skin_lump_large]
  0.1: [neck_lump]
  rare: [abdominal_lump]
  0.05: [skin_spot, no_symptoms]
  against: [skin_lump_painful_red, skin_lump_pus, skin_lump_central_pore, skin_lump_hard_deep, weight_loss, fever,
      skin_spot_bleeding_crusting]
urgency: soon
lasts: ongoing
advice: [Have a new lump checked once to be sure.]
watch: ['It grows quickly, hurts or turns hard.']
