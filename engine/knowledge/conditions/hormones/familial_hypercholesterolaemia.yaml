name: Familial hypercholesterolaemia
lay: Inherited high cholesterol
aka: [familial hypercholesterolemia, familial hyperlipidaemia, tendon xanthomatosis]
icd10: E78.019
about: Cholesterol is very high from birth. It can leave fatty lumps on tendons and yellow patches on the eyelids.
incidence: {3: 0.3, 30: 4, 55: 4, 85: 0.5}
female: 0.5
risks: {high_cholesterol: 15, family_heart_disease: 12, family_sudden_death: 3, family_same_problem: 5}
duration: [3mo, 8y]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_lump, joint_nodules, eyelid_lump]
findings:
  common: [skin_lump, joint_nodules, eyelid_lump, no_symptoms]
  occasional: [eyelid_swelling, skin_spot, ankle_pain, achilles_pain, chest_pain, chest_pain_on_exertion,
      chest_pain_eased_by_rest]
  rare: [breathlessness, breathlessness_on_exertion, arterial_bruit]
  against: [fever, skin_lump_painful_red]
urgency: soon
lasts: ongoing
resources: [labs]
advice: ['Ask for a cholesterol test, and do not smoke.']
watch: [You get chest pain.]
