name: Pyogenic granuloma
lay: Red lump that bleeds easily
aka: [lobular capillary haemangioma, granuloma telangiectaticum, pregnancy epulis]
icd10: L98.0
about: Tiny blood vessels have overgrown into a red lump that bleeds easily.
incidence: {0: 15, 8: 35, 28: 40, 70: 14}
female: 0.55
risks: {pregnant: 5, oestrogen_use: 1.5}
duration: [1w, 2mo]
choices: {onset: [days, gradual], severity: [mild]}
opens: [skin_spot, skin_lump]
findings:
  always: [skin_spot]
  0.9: [skin_spot_red, skin_spot_bleeds_easily]
  usual: [skin_spot_fast_growing, skin_lump_growing]
  0.6: [skin_spot_bleeding_crusting]
  common: [skin_spot_changing, skin_lump]
  occasional: [skin_lump_painful_red, hand_swelling]
  0.1: [wound, injury, mouth_lump, gum_bleeding, gum_swelling, finger_swelling, symptoms_recurrent]
  rare: [nail_fold_swelling]
  against: [fever, skin_spot_unchanged]
urgency: soon
lasts: [2w, 3mo]
advice: ['Cover it, and press firmly if it bleeds.', 'Have it checked, as some cancers look similar.']
watch: [Bleeding goes on after ten minutes of pressure.]
