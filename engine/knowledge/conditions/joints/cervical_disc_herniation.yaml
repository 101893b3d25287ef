name: Cervical disc herniation
lay: Slipped disc in the neck
aka: [cervical disc prolapse, herniated cervical disc, prolapsed neck disc]
icd10: M50.20
about: A cushion between the neck bones has bulged out and presses on a nerve to the arm.
incidence: {14: 0, 28: 18, 45: 48, 80: 12}
female: 0.42
risks: {strenuous_exercise: 2.5, smoker: 1.5, repetitive_activity: 1.7}
duration: [2d, 2mo]
choices: {onset: [sudden, hours, days], severity: [moderate, severe]}
opens: [neck_pain, arm_pain, numbness, shoulder_pain]
findings:
  always: [neck_pain]
  usual: [neck_pain_down_arm, neck_pain_worse_movement, neck_pain_one_sided, arm_pain, numbness, numbness_hands,
      numbness_arm]
  common: [neck_stiffness, shoulder_pain, numbness_hands_thumb_side, burning_nerve_pain, arm_weakness, grip_weakness,
      headache_back_of_head]
  occasional: [limb_weakness, back_pain, back_pain_upper, headache, headache_from_neck, absent_reflexes, insomnia,
      muscle_spasms, neck_twisted, hand_pain, numbness_hands_little_finger_side, numbness_at_night]
  rare: [injury, neck_injury, clumsiness, muscle_wasting, elbow_pain, limb_pain_severe, tinel_phalen_positive]
  against: [fever, unsteady]
urgency: soon
lasts: [6w, 3mo]
care: [pain_relief, keep_moving]
advice: [Keep the neck gently moving and avoid lifting.]
watch: ['Your legs go weak or clumsy, or you lose bladder control.']
