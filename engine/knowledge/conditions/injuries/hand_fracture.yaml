name: Hand or finger fracture
lay: Broken hand or finger
aka: [metacarpal fracture, boxer's fracture, finger fracture, broken finger, broken thumb]
icd10: S62.90XA
about: A bone in the hand or a finger is broken. It needs an X-ray so that it heals straight.
incidence: {0: 15, 6: 150, 15: 700, 35: 300, 65: 140, 85: 160}
female: 0.3
requires: [injury]
duration: [30min, 4d]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [hand_pain, injury, hand_swelling]
findings:
  always: [hand_pain, xray_fracture]
  0.9: [grip_weakness, numbness_hands, nail_blood_under]
  0.88: [hand_swelling, bony_tenderness]
  usual: [bruising, pain_worse_with_use]
  0.6: [injury_direct_blow]
  common: [finger_swelling, finger_joint_pain, joint_cannot_move, injury_during_sport, limb_pain_severe,
      pain_on_gripping, limb_weakness, injury_fall_on_outstretched_hand]
  0.3: [injury_fall, injury_stubbed_or_jammed]
  occasional: [limb_deformity, injury_crush, fingertip_pain, thumb_base_pain, wound, joint_swelling, joint_pain,
      joint_stiffness, pop_at_onset, finger_bent_fixed]
  0.1: [injury_twisting, assault]
  rare: [wrist_pain, finger_pain_on_straightening, numbness, nail_change, joint_slipped_out, not_using_limb,
      injury_road_accident, wrist_swelling]
  against: [fever]
urgency: today
raises:
  - {when: {any: [wound, numbness]}, to: emergency}
lasts: [3w, 8w]
resources: [ecg_xray]
care: [pain_relief, sprain_care]
advice: ['Take off rings now, and keep the hand raised.']
watch: ['A finger is bent, numb or pale.']
