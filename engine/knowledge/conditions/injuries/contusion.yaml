name: Soft tissue contusion
lay: Bruise
aka: [simple bruise, muscle contusion, soft tissue haematoma, dead leg, soft tissue injury]
icd10: T14.8XXA
about: A knock has made small blood vessels leak under the skin. The mark changes colour and fades in two weeks.
incidence: {0: 200, 3: 1500, 14: 2000, 35: 1000, 65: 900, 88: 1900}
risks: {anticoagulant: 2.5, antiplatelet: 1.5, steroid_use: 1.5}
requires: [injury]
duration: [1h, 7d]
choices: {onset: [sudden, hours], severity: [mild, moderate]}
opens: [bruising, injury, leg_pain, arm_pain, knee_pain]
findings:
  0.85: [leg_pain_one_sided, leg_swelling_one_sided, leg_swelling_one_sided_at_bite_or_knock]
  0.8: [bruising]
  0.6: [injury_direct_blow, knee_pain_front, hip_pain_outer]
  common: [injury_fall, pain_worse_with_use]
  0.35: [thigh_pain, shin_pain]
  0.3: [leg_pain]
  occasional: [arm_pain, injury_during_sport, skin_lump]
  0.15: [knee_pain]
  0.1: [hip_pain, limp, leg_swelling, muscle_stiffness, injury_crush, joint_pain, joint_swelling, bony_tenderness,
      calf_pain, injury_fall_on_outstretched_hand, elbow_pain, shoulder_pain, foot_pain, hand_pain, wound]
  rare: [buttock_pain, back_pain, arm_swelling, knee_swelling, wrist_pain, ankle_pain, hand_swelling, foot_swelling,
      elbow_swelling, joint_stiffness, tailbone_pain, back_injury, face_injury, facial_pain, injury_road_accident,
      injury_stubbed_or_jammed, assault]
  against: [limb_deformity, cannot_bear_weight, xray_fracture, fever]
urgency: self_care
raises:
  - {when: {any: [bleeding_disorder, anticoagulant, bony_tenderness]}, to: today}
  - {when: age < 6mo, to: emergency}
lasts: [5d, 3w]
care: [sprain_care, pain_relief]
advice: [Do not rub it or use heat for the first two days.]
watch: [The swelling grows fast or feels tight., Bruises come without a knock.]
