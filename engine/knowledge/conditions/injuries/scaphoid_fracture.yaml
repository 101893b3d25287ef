name: Scaphoid fracture
lay: Broken small bone in the wrist
aka: [fractured scaphoid, carpal navicular fracture, scaphoid waist fracture]
icd10: S62.009A
about: A small bone below the thumb is cracked. It can feel like a sprain, but heals badly without a splint.
incidence: {6: 0, 13: 45, 22: 85, 45: 22, 80: 10}
female: 0.3
requires: [injury]
duration: [1h, 4w]
choices: {onset: [sudden], severity: [moderate, mild]}
opens: [wrist_pain, injury, hand_pain]
findings:
  always: [wrist_pain]
  0.9: [wrist_pain_thumb_side, injury_fall, injury_fall_on_outstretched_hand, bony_tenderness, grip_weakness]
  usual: [pain_worse_with_use, xray_fracture, pain_on_gripping, hand_pain, wrist_swelling]
  0.6: [thumb_base_pain]
  common: [injury_during_sport, limb_weakness]
  occasional: [bruising, joint_stiffness, joint_pain, joint_swelling, hand_swelling, injury_direct_blow,
      injury_twisting]
  rare: [arm_pain, limb_pain_severe, joint_cannot_move, injury_road_accident, injury_sudden_stretch]
  against: [limb_deformity, fever]
urgency: today
lasts: [6w, 4mo]
resources: [ecg_xray]
care: [pain_relief, sprain_care]
advice: ['Keep the wrist still, and do not lift with it.']
watch: [The fingers go numb or cold.]
