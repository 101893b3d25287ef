kind: test
findings:
  dry_on_examination: {kind: sign, name: Signs of volume depletion, rate: 0.06, phrases: [hypovolaemic, volume depleted]}
  heavy_proteinuria: {parent: urine_protein, name: Proteinuria of 3+ or more, rate: 0.08, phrases: [heavy proteinuria]}
  red_cell_casts: {name: Red cell casts, rate: 0.01}
  granular_casts: {name: Muddy brown granular casts, rate: 0.05, phrases: [muddy brown casts, granular casts]}
  pyuria: {name: Pyuria, rate: 0.06}
  bacteriuria: {name: Bacteriuria, rate: 0.04}
  low_urine_sodium: {name: Urine sodium under 20 mmol/L, rate: 0.08, phrases: [low urine sodium]}
  concentrated_urine: {name: Urine specific gravity over 1.020, rate: 0.08, phrases: [concentrated urine]}
  large_kidneys: {name: Large kidneys on imaging, rate: 0.05, phrases: [enlarged kidneys]}
  small_kidneys: {name: Shrunken kidneys on imaging, rate: 0.02, phrases: [small kidneys]}
  clotting_disturbed: {name: Disturbed clotting, rate: 0.04, phrases: [coagulopathy]}
  eosinophilia: {name: Eosinophilia, rate: 0.02}
  low_complement: {name: Low complement, rate: 0.02}
  very_high_ldh: {name: Very high LDH, rate: 0.03}
  # These three can do harm, so the interview never asks for them. The decision aid weighs them.
  biopsy_inflamed: {name: Biopsy shows inflamed glomeruli or vessels, rate: 0.02, asked: false}
  pyelogram_blocked: {name: Retrograde pyelogram shows a blockage, rate: 0.01, asked: false}
  arteriogram_clot: {name: Arteriogram shows a clot, rate: 0.01, asked: false}
