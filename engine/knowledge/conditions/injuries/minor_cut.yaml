name: Minor cut or graze
lay: Small cut or graze
aka: [minor laceration, superficial laceration, abrasion, superficial wound, minor wound]
icd10: T14.8XXA
about: A shallow break in the skin. It usually heals by itself once it is clean and covered.
incidence: {0: 400, 2: 3200, 10: 2600, 25: 2200, 60: 1300, 85: 1800}
female: 0.42
requires: [wound]
duration: [10min, 3d]
choices: {onset: [sudden], severity: [mild]}
opens: [wound, injury]
findings:
  0.9: [rash_red]
  0.85: [injury]
  usual: [finger_swelling, knee_pain_front]
  common: [wound_graze, fingertip_pain]
  occasional: [bruising, injury_fall, injury_direct_blow, hand_pain]
  0.1: [wound_dirty, wound_puncture, knee_pain, injury_during_sport]
  rare: [leg_pain, foot_pain, arm_pain, face_injury, hand_swelling, elbow_pain, facial_pain, head_injury,
      injury_crush, injury_stubbed_or_jammed, wound_object_inside, rash, pain_worse_with_use]
  against: [wound_deep, wound_bleeding_heavily, wound_infected, wound_stab_or_gunshot, fever, numbness,
      joint_cannot_move]
urgency: self_care
raises:
  - {when: {any: [wound_dirty, wound_puncture, unvaccinated]}, to: today}
  - {when: {any: [numbness, joint_cannot_move]}, to: emergency}
service: pharmacy
lasts: [3d, 2w]
care: [wound_care]
advice:
  - Press on it until the bleeding stops, rinse it under the tap and cover it.
  - Check that your tetanus jabs are up to date.
watch:
  - It bleeds after ten minutes of firm pressure, or gapes open.
  - It gets red, hot or swollen, or leaks pus.
  - You cannot feel or move the part beyond it.
