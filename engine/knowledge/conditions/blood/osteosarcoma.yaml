name: Osteosarcoma
lay: Bone cancer
aka: [osteogenic sarcoma, primary bone sarcoma]
icd10: C40.20
about: This rare cancer starts in a bone, often near the knee. Pain slowly worsens and wakes you at night.
incidence: {1: 0, 8: 0.32, 15: 1.2, 30: 0.3, 75: 0.7}
female: 0.42
risks: {radiation_exposure: 6}
duration: [3w, 6mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [bone_pain, leg_pain, knee_pain, limp]
findings:
  0.85: [bone_pain]
  usual: [bone_pain_at_night, leg_pain, leg_pain_one_sided, bony_tenderness, leg_pain_at_night, skin_lump_hard_deep,
      skin_lump_growing]
  common: [knee_pain, knee_swelling, limp, skin_lump, thigh_pain, pain_worse_with_use, raised_alkaline_phosphatase]
  occasional: [shin_pain, leg_swelling, weight_loss, fatigue, arm_pain, joint_swelling, joint_pain, joint_stiffness,
      limb_swelling_firm]
  rare: [shoulder_pain, fever, xray_fracture, hip_pain, injury, arm_swelling, cannot_bear_weight, reduced_mobility,
      appetite_loss, malaise, back_pain]
  against: [leg_pain_both]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Ask for an X-ray within two days. Avoid sport until then.]
watch: [The pain suddenly worsens or you cannot stand.]
