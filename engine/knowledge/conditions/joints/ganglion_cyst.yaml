name: Ganglion cyst
lay: Fluid lump at the wrist
aka: [wrist ganglion, ganglion, Bible cyst]
icd10: M67.40
about: A harmless sac of jelly has formed near a joint or tendon. It often goes by itself.
incidence: {3: 10, 14: 130, 30: 280, 55: 170, 80: 70}
female: 0.7
risks: {repetitive_activity: 2}
duration: [1w, 2y]
choices: {onset: [gradual, days], severity: [mild]}
opens: [wrist_lump, skin_lump, wrist_swelling]
findings:
  0.9: [numbness_hands, grip_weakness]
  0.88: [wrist_lump]
  common: [skin_lump, skin_lump_soft_mobile]
  0.3: [wrist_pain, pain_worse_with_use]
  occasional: [wrist_swelling, skin_lump_growing]
  0.1: [pain_on_gripping, joint_swelling, joint_pain, palm_lump]
  rare: [hand_pain, foot_pain, joint_stiffness, symptoms_recurrent, numbness, limb_weakness]
  against: [fever, skin_lump_painful_red, skin_lump_hard_deep]
urgency: self_care
lasts: [2mo, 2y]
advice: [Do not hit or pierce it., See a doctor if it hurts or you are unsure what it is.]
watch: ['It grows fast, turns hard or red, or causes numbness.']
