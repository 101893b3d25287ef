name: Mallet finger
lay: A drooping fingertip
aka: [baseball finger, drop finger, extensor tendon avulsion of the finger]
icd10: M20.019
about: A knock has torn the tendon that straightens the fingertip.
incidence: {4: 0, 20: 14, 50: 14, 85: 6}
female: 0.38
requires: [injury]
duration: [1h, 2w]
choices: {onset: [sudden], severity: [mild, moderate]}
opens: [finger_bent_fixed, hand_pain]
findings:
  always: [finger_bent_fixed]
  usual: [injury_stubbed_or_jammed, hand_pain, fingertip_pain, finger_joint_pain, finger_swelling]
  common: [hand_swelling, injury_during_sport]
  occasional: [bruising, limb_deformity, bony_tenderness, xray_fracture, joint_cannot_move, joint_pain,
      joint_swelling, injury_direct_blow]
  against: [numbness, fever]
urgency: today
lasts: [6w, 3mo]
resources: [ecg_xray]
advice: [Keep the fingertip straight and take off any rings.]
watch: ['The finger turns cold or numb, or the skin is broken.']
