name: Thoracic outlet syndrome
lay: Nerves squeezed near the collarbone
aka: [neurogenic thoracic outlet syndrome, cervical rib syndrome, scalene syndrome]
icd10: G54.0
about: Nerves or vessels to the arm are squeezed near the collarbone. Raising the arm brings it on.
incidence: {9: 0, 20: 12, 36: 18, 68: 2}
female: 0.72
risks: {repetitive_activity: 4, strenuous_exercise: 2.5}
duration: [1mo, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [arm_pain, numbness, shoulder_pain]
findings:
  0.92: [numbness]
  0.9: [arm_weakness, headache_back_of_head]
  usual: [arm_pain, numbness_arms_raised, numbness_arm, numbness_hands]
  0.6: [numbness_hands_little_finger_side, shoulder_pain, neck_pain]
  common: [grip_weakness, pain_worse_with_use, limb_weakness]
  occasional: [collarbone_pain, arm_pain_with_use_eased_by_rest, cold_hands_feet, one_limb_colour_change,
      shoulder_pain_on_raising_arm, headache, numbness_at_night, hand_pain, tinel_phalen_positive]
  0.1: [clumsiness, fingers_change_colour, burning_nerve_pain, hand_swelling]
  rare: [arm_swelling, muscle_wasting]
urgency: soon
lasts: [2mo, 1y]
care: [keep_moving]
advice: [Avoid heavy bags and long spells of overhead work.]
watch: ['The arm swells, or turns blue, pale or cold.']
