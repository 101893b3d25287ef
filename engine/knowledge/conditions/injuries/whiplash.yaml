name: Whiplash injury
lay: Whiplash
aka: [whiplash-associated disorder, cervical acceleration-deceleration injury, traumatic neck sprain]
icd10: S13.4XXA
about: A sudden jolt has sprained the neck, often in a car crash. Pain and stiffness are usually worst the next day.
incidence: {3: 0, 10: 40, 22: 450, 45: 300, 80: 60}
female: 0.58
requires: [injury]
duration: [4h, 2w]
choices: {onset: [hours, sudden], severity: [moderate, mild]}
opens: [neck_pain, injury, neck_stiffness]
findings:
  always: [neck_pain]
  0.9: [numbness_hands]
  usual: [neck_injury, injury_road_accident, neck_pain_worse_movement, neck_stiffness]
  common: [headache, headache_back_of_head, shoulder_pain, muscle_stiffness, muscle_spasms]
  occasional: [back_pain, back_pain_upper, back_pain_lower, dizziness, fatigue, insomnia, shoulder_stiffness,
               neck_pain_one_sided, injury_during_sport, pain_worse_with_use]
  rare: [neck_pain_down_arm, arm_pain, poor_concentration, jaw_pain, anxiety, nausea, tinnitus, numbness]
  against: [fever, limb_weakness]
urgency: soon
raises:
  - {when: {any: [numbness, limb_weakness, bony_tenderness, unsteady]}, to: emergency}
  - {when: {all: [age >= 65y, duration < 2d]}, to: emergency}
lasts: [2w, 3mo]
care: [pain_relief, keep_moving]
advice:
  - "Keep moving your neck gently, and do not wear a collar."
watch:
  - Your arms or legs tingle or feel weak.
  - "You cannot turn your head, or get a bad headache."
