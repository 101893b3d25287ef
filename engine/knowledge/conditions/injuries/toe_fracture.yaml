name: Toe fracture
lay: Broken toe
aka: [fractured toe, stubbed toe, toe phalanx fracture]
icd10: S92.919A
about: A toe is cracked or badly bruised. A small toe that is still straight usually heals at home.
incidence: {1: 15, 12: 260, 35: 220, 65: 140, 88: 70}
female: 0.55
requires: [injury]
duration: [1h, 6d]
choices: {onset: [sudden], severity: [moderate, mild]}
opens: [foot_pain, injury, toe_pain]
findings:
  always: [foot_pain, toe_pain]
  usual: [bruising, injury_direct_blow, pain_worse_with_use, foot_swelling, bony_tenderness, xray_fracture,
      injury_stubbed_or_jammed]
  common: [limp, nail_blood_under]
  occasional: [big_toe_pain, injury_crush, joint_swelling, joint_pain, joint_stiffness, nail_change,
      injury_during_sport, injury_fall]
  rare: [limb_deformity, pop_at_onset, wound, cannot_bear_weight, injury_twisting, forefoot_pain, joint_cannot_move,
      limb_pain_severe, numbness]
  against: [fever]
urgency: self_care
raises:
  - {when: {any: [big_toe_pain, wound, diabetes, numbness]}, to: today}
  - {when: age < 12y, to: today}
lasts: [3w, 6w]
resources: [ecg_xray]
care: [sprain_care, pain_relief]
advice: [Pad the toe and tape it to the next one., 'Wear wide, stiff shoes.']
watch: ['The toe is crooked, numb or cut.']
