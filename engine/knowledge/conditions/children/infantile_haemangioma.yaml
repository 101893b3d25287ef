name: Infantile haemangioma
lay: A strawberry birthmark
aka: [strawberry naevus, strawberry hemangioma, capillary haemangioma of infancy]
icd10: D18.01
about: A raised red mark of tiny blood vessels grows for some months. It then fades over years.
incidence: {0: 2000, 0.15: 5500, 0.5: 1300, 1: 200, 3: 10, 6: 0}
female: 0.7
risks: {born_premature: 2.5}
duration: [1w, 5mo]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_spot, skin_lump]
findings:
  0.92: [skin_spot, skin_spot_red]
  usual: [well_between_symptoms, skin_lump_growing]
  common: [skin_spot_fast_growing, skin_lump, skin_spot_changing, skin_lump_soft_mobile, rash_red]
  occasional: [symptoms_since_birth, rash_face, rash_scalp]
  0.1: [skin_spot_bleeding_crusting, rash]
  0.03: [skin_ulcer, eyelid_swelling]
  against: [fever, itching]
urgency: soon
lasts: [2y, 7y]
advice: [Take a photo each week to track its size.]
watch: ['It bleeds, breaks down, or grows near the eye, nose or mouth.']
