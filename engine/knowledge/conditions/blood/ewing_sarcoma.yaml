name: Ewing sarcoma
lay: Ewing bone cancer
aka: [Ewing's sarcoma, Ewing tumour, Ewing family tumour]
icd10: C41.9
about: A rare cancer of bone in young people. It causes pain and swelling, sometimes with fever.
incidence: {1: 0.05, 8: 0.4, 15: 0.8, 30: 0.1, 55: 0}
female: 0.4
duration: [3w, 8mo]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [bone_pain, leg_pain, skin_lump, hip_pain]
findings:
  usual: [bone_pain, bone_pain_at_night, bony_tenderness, leg_pain_one_sided]
  common: [leg_pain, thigh_pain, leg_pain_at_night, skin_lump, skin_lump_hard_deep, skin_lump_growing, limp, fatigue,
      raised_crp_or_esr, night_sweats]
  occasional: [fever, weight_loss, hip_pain, shin_pain, back_pain, leg_swelling, limb_swelling_firm, appetite_loss,
      arm_pain, low_haemoglobin, sweating, pain_worse_with_use, malaise, arm_swelling]
  rare: [chest_pain, knee_pain, pallor, shoulder_pain, buttock_pain, xray_fracture, joint_pain, knee_swelling, injury]
urgency: soon
lasts: [6mo, 1y]
resources: [labs, ecg_xray, scan, specialist]
advice: ['Ask for an X-ray within two days, and stop sport.']
watch: [You cannot put weight on the leg or your legs go weak.]
