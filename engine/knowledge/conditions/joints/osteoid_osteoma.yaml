name: Osteoid osteoma
lay: A small, painful, harmless bone growth
aka: [benign osteoid tumour, cortical osteoid osteoma, osteoid osteoma of bone]
icd10: D16.9
about: A tiny harmless growth in a bone. It aches at night and eases with painkillers.
incidence: {2: 0, 16: 1.2, 30: 0.4, 50: 0}
female: 0.28
risks: {nsaid_use: 6}
duration: [2mo, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [bone_pain, leg_pain, back_pain]
findings:
  always: [bone_pain, bone_pain_at_night]
  usual: [leg_pain, leg_pain_at_night, leg_pain_one_sided]
  common: [thigh_pain, shin_pain, bony_tenderness, insomnia]
  occasional: [limp, hip_pain, back_pain, back_pain_at_night]
  rare: [spine_curve, muscle_wasting, arm_pain]
  against: [fever, weight_loss, pain_worse_with_use, skin_lump]
urgency: soon
lasts: [2mo, 1y]
resources: [ecg_xray, scan]
care: [pain_relief]
advice: ['Ask for an X-ray, as night pain in a bone needs checking.']
watch: ['You get a fever, a growing lump or lose weight.']
