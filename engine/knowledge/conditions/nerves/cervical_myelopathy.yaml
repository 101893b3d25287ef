name: Degenerative cervical myelopathy
lay: Spinal cord squeezed in the neck
aka: [cervical spondylotic myelopathy, cervical myelopathy, cervical spinal stenosis]
icd10: M47.12
about: Wear in the neck is slowly pressing on the spinal cord. Hands get clumsy and walking unsteady.
incidence: {22: 0, 42: 6, 62: 28, 80: 40}
female: 0.38
risks: {arthritis_history: 2.5}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [clumsiness, numbness, unsteady, neck_pain, limb_weakness]
findings:
  0.85: [numbness, numbness_hands, brisk_reflexes]
  usual: [clumsiness, unsteady, numbness_both_sides]
  0.6: [neck_pain, limb_weakness, grip_weakness]
  common: [neck_stiffness, arm_weakness, leg_weakness, weakness_progressive, numbness_arm, neck_pain_worse_movement]
  occasional: [electric_shock_on_neck_bending, muscle_stiffness, urinary_urgency, recurrent_falls, neck_pain_down_arm,
      numbness_feet, arm_pain, muscle_wasting, clonus, both_legs_weak, numbness_leg, shoulder_pain, reduced_mobility,
      muscle_spasms, numbness_at_night, tinel_phalen_positive, numbness_hands_thumb_side]
  0.1: [urinary_incontinence, burning_nerve_pain, urinary_frequency, hand_pain]
  against: [fever]
urgency: soon
raises:
  - {when: {any: [urinary_incontinence, getting_worse_quickly]}, to: today}
lasts: ongoing
resources: [scan, specialist]
advice: ['Take care to avoid falls, and let no one twist your neck.']
watch: ['Weakness worsens fast, or you lose bladder control.']
