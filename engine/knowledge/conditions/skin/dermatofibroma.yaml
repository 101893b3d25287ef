name: Dermatofibroma
lay: A small, firm, harmless skin lump
aka: [benign fibrous histiocytoma, cutaneous histiocytoma, sclerosing haemangioma of skin]
icd10: D23.9
about: A small, firm, brownish lump, often on the leg. It dimples when pinched and is harmless.
incidence: {6: 0, 30: 70, 55: 45, 85: 8}
female: 0.68
risks: {shaving_or_waxing: 1.5}
duration: [2mo, 5y]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_spot, skin_lump]
findings:
  usual: [skin_spot, skin_spot_unchanged, skin_lump]
  common: [skin_spot_dimpled]
  occasional: [skin_spot_red, skin_spot_mole, itching, insect_bite, dark_patches]
  rare: [raised_scar]
  against: [skin_spot_fast_growing, skin_spot_irregular, skin_lump_pus, skin_lump_large, fever]
urgency: soon
lasts: ongoing
advice: ['Have it looked at once, and shave around it.']
watch: ['It grows, bleeds or changes colour.']
