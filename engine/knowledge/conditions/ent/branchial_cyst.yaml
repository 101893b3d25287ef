name: Branchial cleft cyst
lay: A cyst in the side of the neck
aka: [branchial cyst, lateral cervical cyst, second branchial cleft cyst]
icd10: Q18.0
about: A pocket of fluid left from before birth swells in the side of the neck, often after a cold.
incidence: {0: 1, 20: 3, 40: 1, 65: 0.1}
female: 0.5
risks: {recent_cold: 4, recent_sore_throat: 2}
duration: [1w, 1y]
choices: {onset: [gradual, days], severity: [mild]}
opens: [neck_lump]
findings:
  always: [neck_lump]
  usual: [swollen_glands_neck]
  common: [skin_lump, skin_lump_soft_mobile]
  occasional: [neck_lump_painful, symptoms_recurrent, neck_pain, neck_pain_one_sided, symptoms_since_birth,
      swollen_glands, skin_lump_growing, neck_swelling_under_jaw]
  rare: [fever, difficulty_swallowing]
  against: [neck_lump_front_moves_on_swallowing, neck_lump_moves_with_tongue, weight_loss, night_sweats]
urgency: soon
lasts: [1mo, 4mo]
resources: [scan]
advice: ['Do not squeeze it, and ask for a scan.']
watch: ['It turns red and hot, or swallowing becomes hard.']
