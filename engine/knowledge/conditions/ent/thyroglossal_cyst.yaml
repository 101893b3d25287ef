name: Thyroglossal duct cyst
lay: Cyst at the front of the neck
aka: [thyroglossal cyst, thyroglossal tract cyst, midline neck cyst]
icd10: Q89.2
about: A fluid-filled lump has formed in the middle of the neck. It rises when the tongue is stuck out.
incidence: {0: 4, 5: 10, 18: 4, 40: 1.5, 75: 0.4}
female: 0.5
risks: {recent_cold: 2}
duration: [1w, 2y]
choices: {onset: [gradual, days], severity: [mild]}
opens: [neck_lump]
findings:
  always: [neck_lump]
  0.9: [neck_lump_front_moves_on_swallowing, neck_lump_moves_with_tongue]
  usual: [skin_lump_soft_mobile]
  occasional: [skin_lump, neck_lump_painful, lump_in_throat_feeling]
  0.1: [difficulty_swallowing, neck_swelling_under_jaw, symptoms_recurrent]
  rare: [fever, sore_throat, neck_pain, painful_swallowing, symptoms_since_birth]
  against: [weight_loss, neck_lump_hard_growing, hoarse_voice]
urgency: soon
lasts: [1mo, 6mo]
advice: [Do not squeeze it.]
watch: ['It turns red and painful, or affects breathing.']
