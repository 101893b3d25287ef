name: Avascular necrosis of the hip
lay: Loss of blood supply to the hip bone
aka: [osteonecrosis of the femoral head, avascular necrosis, aseptic necrosis of the hip]
icd10: M87.059
about: The top of the thigh bone has lost its blood supply. Steroids and heavy drinking raise the risk.
incidence: {10: 0, 22: 4, 42: 12, 75: 6}
female: 0.33
risks: {steroid_use: 30, heavy_alcohol: 10, sickle_cell: 50, organ_transplant: 8, autoimmune_history: 3, hiv: 4,
    previous_joint_injury: 3}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [hip_pain, groin_pain, limp]
findings:
  always: [hip_pain]
  0.9: [thigh_pain, bone_pain_at_night]
  0.85: [hip_pain_groin, pain_worse_with_use]
  usual: [limp]
  common: [groin_pain, joint_stiffness, joint_pain, hip_stiffness]
  occasional: [buttock_pain, reduced_mobility, knee_pain, leg_pain, bone_pain, leg_pain_at_night, hip_pain_outer,
      insomnia]
  0.1: [joint_grinding]
  rare: [cannot_bear_weight]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [ecg_xray, scan]
care: [pain_relief]
advice: [Keep weight off the hip., Do not stop steroids without advice.]
watch: ['You cannot stand on the leg, or you get a fever.']
