name: Trigger finger
lay: Finger that catches or locks
aka: [stenosing tenosynovitis, trigger thumb, trigger digit]
icd10: M65.30
about: A finger tendon catches in its tunnel. The finger clicks or sticks when bent.
incidence: {0: 8, 20: 10, 40: 100, 58: 380, 80: 240}
female: 0.66
risks: {diabetes: 4, repetitive_activity: 2.5, arthritis_history: 1.5}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [finger_locking, hand_pain]
findings:
  0.95: [finger_locking]
  0.9: [finger_swelling, grip_weakness]
  0.6: [hand_pain]
  common: [finger_joint_pain, pain_worse_with_use, morning_stiffness_brief, pain_on_gripping]
  0.35: [palm_lump]
  occasional: [joint_stiffness, finger_bent_fixed, skin_lump, thumb_base_pain, joint_grinding,
      finger_pain_on_straightening, symptoms_recurrent, joint_pain]
  0.1: [hand_swelling, limb_weakness]
  against: [numbness, fever]
urgency: soon
lasts: [1mo, 6mo]
care: [anti_inflammatory]
advice: [Avoid hard gripping., A night splint may help.]
watch: ['The finger turns red and swollen, or stays locked.']
