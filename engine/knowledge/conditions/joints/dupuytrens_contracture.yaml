name: Dupuytren contracture
lay: Fingers slowly bending into the palm
aka: [Dupuytren's disease, palmar fibromatosis, Dupuytren's contracture]
icd10: M72.0
about: Tissue in the palm thickens into cords. They slowly pull the ring or little finger down.
incidence: {22: 0, 42: 25, 62: 180, 80: 200}
female: 0.22
risks: {diabetes: 2.5, heavy_alcohol: 2.5, smoker: 1.7, antiepileptic_use: 2, liver_disease: 2,
    repetitive_activity: 1.5, family_same_problem: 4}
duration: [4mo, 10y]
choices: {onset: [gradual], severity: [mild]}
opens: [finger_bent_fixed, skin_lump, palm_lump]
findings:
  0.9: [finger_bent_fixed, grip_weakness]
  0.88: [palm_lump]
  occasional: [skin_lump, joint_stiffness, hard_skin, skin_tightening]
  0.1: [hand_pain, clumsiness, limb_weakness, pain_on_gripping]
  against: [numbness, finger_locking, joint_hot_red]
urgency: soon
lasts: ongoing
advice: [See a doctor if you cannot lay your hand flat.]
watch: ['A finger turns red, painful or numb.']
