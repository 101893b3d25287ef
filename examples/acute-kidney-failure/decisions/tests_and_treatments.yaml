name: "Acute kidney failure: which test or treatment?"
about: >-
  Eight treatments each help some causes and harm others. Three tests could show which cause it is, but each carries
  a risk of its own.
source: The causes, tests and treatments follow Gorry and others (1973), as listed in the MIT course HST.951J. All figures are model-authored illustrations.
for: reduced_urine
up_to: emergency
states:
  atn: {name: Acute tubular necrosis, conditions: [acute_tubular_necrosis]}
  farf: {name: Functional acute renal failure, conditions: [functional_kidney_failure]}
  obs: {name: Urinary tract obstruction, conditions: [urinary_obstruction]}
  agn: {name: Acute glomerulonephritis, conditions: [acute_glomerulonephritis]}
  cn: {name: Renal cortical necrosis, conditions: [cortical_necrosis]}
  hs: {name: Hepatorenal syndrome, conditions: [hepatorenal_syndrome]}
  pye: {name: Pyelonephritis, conditions: [pyelonephritis]}
  ae: {name: Atheromatous emboli, conditions: [atheromatous_emboli]}
  ri: {name: Bilateral renal infarction, conditions: [renal_infarction]}
  rvt: {name: Renal vein thrombosis, conditions: [renal_vein_thrombosis]}
  vasc: {name: Renal vasculitis, conditions: [renal_vasculitis]}
  scl: {name: Scleroderma renal crisis, conditions: [scleroderma]}
  cgae: {name: "Chronic glomerulonephritis, acute exacerbation", conditions: [chronic_glomerulonephritis]}
  mh: {name: Malignant hypertension with nephrosclerosis, conditions: [malignant_hypertension]}
outcomes:
  improved: {name: The kidneys recover, utility: 1000}
  unchanged:
    name: The kidneys stay as they are
    utility: 400
    imagine: Your kidneys do not recover. A machine cleans your blood three times a week, and you are often tired.
  worse: {name: A grave decline, utility: 0}
tolls:
  fluids_toll: {name: Risk of fluid overload, points: 25}
  steroids_toll: {name: Side effects of steroids, points: 40}
  antibiotics_toll: {name: Side effects of antibiotics, points: 15}
  relieve_blockage_toll: {name: Burden of surgery for obstruction, points: 90}
  remove_clot_toll: {name: Burden of surgery for a clot, points: 160}
  lower_pressure_toll: {name: Side effects of lowering the pressure, points: 20}
  heparin_toll: {name: Risk of bleeding on heparin, points: 45}
  biopsy_toll: {name: Risk of a biopsy, points: 35}
  pyelogram_toll: {name: Risk of a pyelogram, points: 20}
  arteriogram_toll: {name: Risk of an arteriogram, points: 40}
nodes:
  first_choice:
    choose:
      - {say: Supportive care, then: supportive_care}
      - {say: Intravenous fluids, then: fluids, toll: fluids_toll}
      - {say: Steroids, then: steroids, toll: steroids_toll}
      - {say: Antibiotics, then: antibiotics, toll: antibiotics_toll}
      - {say: Surgery for obstruction, then: relieve_blockage, toll: relieve_blockage_toll}
      - {say: Surgery for a clot, then: remove_clot, toll: remove_clot_toll}
      - {say: Antihypertensive drugs, then: lower_pressure, toll: lower_pressure_toll}
      - {say: Heparin, then: heparin, toll: heparin_toll}
      - {say: Biopsy first, then: biopsy, toll: biopsy_toll}
      - {say: Pyelogram first, then: pyelogram, toll: pyelogram_toll}
      - {say: Arteriogram first, then: arteriogram, toll: arteriogram_toll}
  biopsy: {test: biopsy_inflamed, then: treatment}
  pyelogram: {test: pyelogram_blocked, then: treatment}
  arteriogram: {test: arteriogram_clot, then: treatment}
  treatment:
    choose:
      - {say: Supportive care, then: supportive_care}
      - {say: Intravenous fluids, then: fluids, toll: fluids_toll}
      - {say: Steroids, then: steroids, toll: steroids_toll}
      - {say: Antibiotics, then: antibiotics, toll: antibiotics_toll}
      - {say: Surgery for obstruction, then: relieve_blockage, toll: relieve_blockage_toll}
      - {say: Surgery for a clot, then: remove_clot, toll: remove_clot_toll}
      - {say: Antihypertensive drugs, then: lower_pressure, toll: lower_pressure_toll}
      - {say: Heparin, then: heparin, toll: heparin_toll}
  supportive_care:
    chance:
      # Each treatment below starts from these two tables, and gives only the causes that it changes.
      - say: Improves
        p: &improved {atn: 0.6, farf: 0.3, obs: 0.05, agn: 0.4, cn: 0.05, hs: 0.05, pye: 0.1, ae: 0.1, ri: 0.05,
            rvt: 0.15, vasc: 0.05, scl: 0.03, cgae: 0.2, mh: 0.05}
        then: improved
      - say: Worsens
        p: &worse {atn: 0.15, farf: 0.3, obs: 0.6, agn: 0.2, cn: 0.5, hs: 0.75, pye: 0.6, ae: 0.4, ri: 0.6, rvt: 0.35,
            vasc: 0.7, scl: 0.8, cgae: 0.3, mh: 0.75}
        then: worse
      - {say: No change, p: rest, then: unchanged}
  fluids:
    chance:
      - say: Improves
        p: {<<: *improved, farf: 0.92, hs: 0.12, atn: 0.58, agn: 0.3, cgae: 0.15, mh: 0.03}
        then: improved
      - say: Worsens
        p: {<<: *worse, farf: 0.03, hs: 0.7, atn: 0.2, agn: 0.35, cgae: 0.45, mh: 0.85}
        then: worse
      - {say: No change, p: rest, then: unchanged}
  steroids:
    chance:
      - say: Improves
        p: {<<: *improved, agn: 0.6, vasc: 0.6, cgae: 0.35, pye: 0.05, scl: 0.01}
        then: improved
      - say: Worsens
        p: {<<: *worse, agn: 0.12, vasc: 0.2, cgae: 0.25, pye: 0.8, scl: 0.9}
        then: worse
      - {say: No change, p: rest, then: unchanged}
  antibiotics:
    chance:
      - say: Improves
        p: {<<: *improved, pye: 0.85}
        then: improved
      - say: Worsens
        p: {<<: *worse, pye: 0.05}
        then: worse
      - {say: No change, p: rest, then: unchanged}
  relieve_blockage:
    chance:
      - say: Improves
        p: {<<: *improved, obs: 0.9}
        then: improved
      - say: Worsens
        p: {<<: *worse, obs: 0.04}
        then: worse
      - {say: No change, p: rest, then: unchanged}
  remove_clot:
    chance:
      - say: Improves
        p: {<<: *improved, ri: 0.55, rvt: 0.4}
        then: improved
      - say: Worsens
        p: {<<: *worse, ri: 0.2, rvt: 0.25}
        then: worse
      - {say: No change, p: rest, then: unchanged}
  lower_pressure:
    chance:
      - say: Improves
        p: {<<: *improved, mh: 0.6, scl: 0.55, cgae: 0.28, farf: 0.1, atn: 0.45, hs: 0.02}
        then: improved
      - say: Worsens
        p: {<<: *worse, mh: 0.15, scl: 0.2, cgae: 0.25, farf: 0.6, atn: 0.3, hs: 0.85}
        then: worse
      - {say: No change, p: rest, then: unchanged}
  heparin:
    chance:
      - say: Improves
        p: {<<: *improved, rvt: 0.65, ri: 0.3, ae: 0.05, hs: 0.02}
        then: improved
      - say: Worsens
        p: {<<: *worse, rvt: 0.12, ri: 0.35, ae: 0.6, hs: 0.85}
        then: worse
      - {say: No change, p: rest, then: unchanged}
