name: Raynaud's phenomenon
lay: Raynaud's (white, cold fingers)
aka: [Raynaud's disease, Raynaud syndrome, primary Raynaud's, Raynaud phenomenon]
icd10: I73.00
about: Cold or stress makes small blood vessels clamp shut. Fingers go white, then blue, then red.
incidence: {4: 2, 18: 220, 40: 160, 80: 70}
female: 0.75
risks: {autoimmune_history: 3, smoker: 1.5, beta_blocker: 2, migraine_history: 1.6, family_autoimmune: 1.5,
    family_same_problem: 2, stimulant_use: 1.5}
duration: [2w, 4y]
choices: {onset: [sudden, gradual], severity: [mild]}
opens: [fingers_change_colour, cold_hands_feet, numbness, hand_pain]
findings:
  always: [fingers_change_colour]
  usual: [cold_hands_feet, symptoms_recurrent, numbness, numbness_hands, numbness_both_sides, fingertip_pain]
  common: [hand_pain, cold_exposure, symptoms_seasonal]
  occasional: [numbness_feet, cold_intolerance, foot_pain, toe_pain, symptoms_worse_with_stress]
  rare: [hand_swelling, finger_swelling, burning_nerve_pain, pallor, cold_damaged_skin]
  against: [fever, absent_foot_pulses]
urgency: self_care
raises:
  - {when: {any: [skin_ulcer, joint_pain, skin_tightening]}, to: soon}
lasts: ongoing
care: [stop_smoking]
advice: ['Keep your whole body warm, and wear gloves.', Book a visit if it is one-sided or began after age 30.]
watch: ['A finger stays white or blue, or gets a sore.']
