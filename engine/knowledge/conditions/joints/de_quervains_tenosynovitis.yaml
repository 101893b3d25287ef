name: De Quervain tenosynovitis
lay: Sore thumb tendons at the wrist
aka: [de Quervain's disease, radial styloid tenosynovitis, mother's thumb, de Quervain's tendinopathy]
icd10: M65.4
about: The tendons at the thumb side of the wrist are irritated. Gripping or lifting a baby hurts.
incidence: {10: 0, 20: 90, 35: 240, 55: 220, 80: 70}
female: 0.78
risks: {repetitive_activity: 5, postpartum: 8, breastfeeding: 3, pregnant: 2}
duration: [1w, 6mo]
choices: {onset: [gradual, days], severity: [moderate, mild]}
opens: [wrist_pain, hand_pain]
findings:
  always: [wrist_pain]
  0.93: [wrist_pain_thumb_side]
  0.9: [grip_weakness]
  0.85: [pain_worse_with_use, thumb_base_pain]
  usual: [pain_on_gripping]
  0.6: [hand_pain]
  0.3: [wrist_swelling, limb_weakness]
  occasional: [arm_pain, joint_pain, joint_grinding]
  0.1: [joint_swelling, hand_swelling, finger_locking, symptoms_recurrent]
  rare: [joint_stiffness, wrist_lump]
  against: [numbness, fever, injury_fall]
urgency: self_care
raises:
  - {when: duration >= 4w, to: soon}
service: pharmacy
lasts: [4w, 4mo]
care: [anti_inflammatory]
advice: [Rest the thumb in a splint., See a doctor if it is no better in two weeks.]
watch: ['The wrist turns red and hot, or the hand goes numb.']
