name: Cervical radiculopathy
lay: Trapped nerve in the neck
aka: [pinched nerve in the neck, brachialgia]
icd10: M54.12
about: A nerve is pinched as it leaves the neck. Pain and tingling run down one arm.
incidence: {14: 0, 28: 45, 50: 270, 80: 140}
risks: {smoker: 1.5, repetitive_activity: 1.7, arthritis_history: 1.5, awkward_sleep_position: 1.5}
duration: [4d, 4mo]
choices: {onset: [days, gradual], severity: [moderate, severe]}
opens: [neck_pain, arm_pain, numbness, shoulder_pain]
findings:
  0.9: [back_pain_upper, headache_back_of_head, neck_injury]
  0.88: [neck_pain, neck_pain_down_arm, arm_pain]
  usual: [numbness, numbness_arm, numbness_hands, neck_pain_worse_movement, neck_pain_one_sided, arm_weakness]
  common: [shoulder_pain, neck_stiffness, burning_nerve_pain, numbness_hands_thumb_side]
  0.3: [limb_weakness, grip_weakness, absent_reflexes, back_pain, numbness_at_night]
  occasional: [numbness_hands_little_finger_side, hand_pain, insomnia, headache, muscle_spasms, tinel_phalen_positive,
      limb_pain_severe]
  0.1: [symptoms_recurrent, shoulder_pain_at_night]
  rare: [muscle_wasting, elbow_pain, clumsiness, injury, headache_from_neck, neck_twisted]
  against: [fever, numbness_both_sides, numbness_feet, unsteady]
urgency: soon
lasts: [4w, 3mo]
care: [keep_moving, pain_relief, anti_inflammatory]
advice: [Keep the neck gently moving and avoid heavy lifting.]
watch: ['The arm gets weaker, or both arms or your legs are affected.']
