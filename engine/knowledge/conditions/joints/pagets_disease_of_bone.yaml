name: Paget disease of bone
lay: Thick, misshapen bone (Paget's)
aka: [osteitis deformans, Paget's disease of bone, Paget's bone disease]
icd10: M88.9
about: Bone renews itself too fast and grows thick but weak. It can cause a deep, steady ache.
incidence: {38: 0, 55: 4, 70: 18, 85: 35}
female: 0.4
risks: {family_same_problem: 3}
duration: [3mo, 8y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [bone_pain, hip_pain, leg_pain, back_pain]
findings:
  0.92: [raised_alkaline_phosphatase]
  0.85: [bone_pain]
  usual: [leg_pain_one_sided]
  0.6: [bone_pain_at_night, hearing_loss_gradual]
  common: [hip_pain, leg_pain, back_pain, back_pain_lower, shin_pain, thigh_pain]
  0.3: [hearing_loss]
  0.25: [bowed_legs]
  occasional: [headache, joint_pain, limp, joint_stiffness, knee_pain, bony_tenderness, pain_worse_with_use,
      leg_pain_at_night]
  0.1: [tinnitus, height_loss, spine_curve, limb_deformity, xray_fracture, reduced_mobility]
  against: [fever, weight_loss]
urgency: soon
lasts: ongoing
resources: [labs, ecg_xray]
care: [pain_relief]
advice: ['Stay active, and take care to avoid falls.']
watch: ['Pain suddenly worsens, or a bone swells.']
