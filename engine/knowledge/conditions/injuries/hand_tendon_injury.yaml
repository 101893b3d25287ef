name: Tendon laceration of the hand
lay: A cut tendon in the hand
aka: [flexor tendon injury, flexor tendon laceration, extensor tendon laceration, severed tendon]
icd10: S66.929A
about: A cut has gone through a cord that moves a finger. A nerve beside it may be cut too. It often needs an operation.
incidence: {0: 2, 10: 12, 25: 55, 55: 30, 85: 10}
female: 0.25
requires: [wound]
duration: [10min, 2d]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [wound, joint_cannot_move, hand_pain]
findings:
  0.85: [joint_cannot_move]
  usual: [injury, hand_pain, numbness_hands, grip_weakness, finger_swelling]
  common: [wound_deep, numbness, pain_on_gripping]
  occasional: [limb_weakness, hand_swelling, finger_bent_fixed, pain_worse_with_use, wound_bleeding_heavily, wrist_pain]
  rare: [wound_dirty, wound_puncture, bruising]
  against: [fever, wound_infected]
urgency: emergency
lasts: [6w, 3mo]
resources: [ecg_xray, specialist, procedure]
first_aid: bleeding
advice: [Cover the cut with a clean dressing and hold the hand up., Take off any rings.]
watch: [The bleeding will not stop., The finger turns white or cold.]
