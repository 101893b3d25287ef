name: Hallux valgus
lay: Bunion
aka: [hallux abducto valgus, bunion deformity, bunions]
icd10: M20.10
about: The big toe leans inwards and its joint sticks out. Tight shoes make it sore.
incidence: {7: 0, 16: 40, 40: 170, 65: 380, 85: 280}
female: 0.82
risks: {arthritis_history: 2, connective_tissue_disorder: 2, tight_footwear: 4, family_same_problem: 3}
duration: [4mo, 15y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [bunion, foot_pain]
findings:
  0.95: [bunion]
  0.9: [numbness_feet]
  usual: [foot_pain, big_toe_pain]
  common: [pain_worse_with_use]
  occasional: [hard_skin, forefoot_pain, toe_pain, joint_swelling, joint_pain, joint_stiffness, foot_swelling]
  0.1: [friction_blister]
  rare: [limp, numbness, joint_hot_red]
  against: [fever, pain_starts_overnight]
urgency: self_care
service: pharmacy
lasts: ongoing
care: [pain_relief]
advice: [Wear wide shoes and try a bunion pad., See a doctor if it limits walking.]
watch: ['The skin breaks, or the joint turns hot and red.']
