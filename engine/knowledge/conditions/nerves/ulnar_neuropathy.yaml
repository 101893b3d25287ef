name: Ulnar neuropathy
lay: Trapped nerve at the elbow
aka: [cubital tunnel syndrome, ulnar nerve entrapment, ulnar nerve palsy, ulnar neuritis]
icd10: G56.20
about: The funny bone nerve is squeezed. The ring and little fingers tingle or go numb.
incidence: {8: 0, 22: 35, 50: 110, 80: 85}
female: 0.4
risks: {kneeling_or_leaning: 5, repetitive_activity: 2.5, diabetes: 2, previous_joint_injury: 2, limb_pressure: 3}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [numbness, elbow_pain, grip_weakness]
findings:
  always: [numbness, numbness_hands]
  0.95: [numbness_hands_little_finger_side]
  0.9: [grip_weakness, elbow_pain_inner]
  common: [numbness_at_night, elbow_pain, limb_weakness]
  0.3: [tinel_phalen_positive]
  occasional: [clumsiness, numbness_arm, muscle_wasting, hand_pain, burning_nerve_pain, arm_pain, pain_worse_with_use,
      pain_on_gripping]
  0.1: [wrist_pain]
  rare: [finger_bent_fixed]
  against: [numbness_hands_thumb_side, neck_pain, numbness_feet]
urgency: soon
lasts: [1mo, 1y]
advice: ['Avoid leaning on the elbow, and keep it straighter at night.']
watch: [The hand gets weak or thin.]
