name: Cervical spondylosis
lay: Wear in the neck
aka: [cervical osteoarthritis, neck arthritis, cervical degenerative disc disease]
icd10: M47.812
about: The discs and joints of the neck have changed with age. Pain and stiffness come and go.
incidence: {22: 0, 35: 120, 52: 700, 72: 1000}
risks: {arthritis_history: 3, repetitive_activity: 1.5, smoker: 1.3, long_screen_use: 1.3}
duration: [1mo, 8y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [neck_pain, neck_stiffness]
findings:
  always: [neck_pain]
  0.9: [morning_stiffness_brief, back_pain_upper, numbness_hands]
  usual: [neck_stiffness, neck_pain_worse_movement, headache_from_neck, numbness_arm]
  common: [joint_grinding, symptoms_recurrent, headache_back_of_head]
  0.3: [shoulder_pain, headache]
  occasional: [neck_pain_one_sided, muscle_spasms, pain_worse_with_use, neck_pain_down_arm, joint_stiffness,
      back_pain, muscle_stiffness]
  0.1: [shoulder_stiffness]
  0.08: [dizziness, arm_pain, insomnia, numbness]
  against: [fever, cannot_bend_neck]
urgency: self_care
raises:
  - {when: numbness, to: soon}
lasts: ongoing
care: [keep_moving, pain_relief]
advice: [Do gentle neck exercises and use one firm pillow.]
watch: ['Your hands get clumsy, or walking becomes unsteady.']
