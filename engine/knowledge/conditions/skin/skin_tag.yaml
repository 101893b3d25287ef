name: Acrochordon
lay: Skin tag
aka: [fibroepithelial polyp, soft fibroma, skin tags]
icd10: L91.8
about: A small, soft, harmless flap of skin hangs on a stalk.
incidence: {8: 0, 25: 90, 52: 350, 85: 240}
female: 0.55
risks: {obesity: 3, diabetes: 2, pregnant: 2, polycystic_ovary_history: 2}
duration: [1mo, 6y]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_spot]
findings:
  always: [skin_spot, skin_spot_tag]
  usual: [skin_lump_soft_mobile, dark_patches_velvety_folds]
  common: [skin_spot_unchanged]
  occasional: [skin_lump]
  0.1: [skin_spot_warty, skin_spot_mole]
  rare: [itching, skin_spot_bleeding_crusting, dark_patches]
  against: [skin_spot_irregular, skin_spot_fast_growing, fever]
urgency: self_care
lasts: ongoing
advice: [Do not cut it off yourself.]
watch: ['It bleeds, grows or changes colour.']
