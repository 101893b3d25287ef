name: Granuloma annulare
lay: Harmless rings of firm bumps
aka: [localised granuloma annulare, generalised granuloma annulare, annular granuloma]
icd10: L92.0
about: Smooth bumps form a ring, often on a hand or foot. It is harmless and not catching.
incidence: {1: 3, 8: 20, 50: 35, 85: 15}
female: 0.7
risks: {diabetes: 2, thyroid_history: 1.6}
duration: [4w, 1y]
choices: {onset: [gradual], severity: [mild]}
opens: [rash]
findings:
  always: [rash, rash_ring]
  usual: [rash_bumps, rash_over_6_weeks]
  common: [rash_hands, rash_feet, rash_red]
  occasional: [rash_knuckles, rash_arms, rash_legs, rash_spreading, rash_elbows_knees, skin_lump]
  rare: [rash_itchy, rash_trunk]
  against: [rash_scaly, rash_painful, fever]
urgency: soon
lasts: [6mo, 2y]
advice: [Take a photo to track its size.]
watch: [The rash spreads fast or you feel unwell.]
