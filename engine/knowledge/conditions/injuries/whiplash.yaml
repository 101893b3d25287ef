name: Whiplash injury
lay: Whiplash
aka: [whiplash-associated disorder, cervical acceleration-deceleration injury, traumatic neck sprain]
icd10: S13.4XXA
about: A sudden jolt has sprained the neck, often in a car crash. Pain and stiffness are usually worst the next day.
incidence: {3: 0, 10: 40, 22: 450, 45: 300, 80: 60}
female: 0.58
requires: [injury]
duration: [4h, 2w]
choices: {onset: [hours, sudden, days], severity: [moderate, mild]}
opens: [neck_pain, injury, neck_stiffness, neck_injury]
findings:
  always: [neck_pain]
  usual: [neck_injury, injury_road_accident, neck_pain_worse_movement, neck_stiffness]
  0.6: [numbness_hands]
  common: [headache, headache_back_of_head, shoulder_pain, muscle_stiffness, muscle_spasms, numbness_arm]
  occasional: [back_pain, back_pain_upper, back_pain_lower, dizziness, fatigue, insomnia, shoulder_stiffness,
      neck_pain_one_sided, injury_during_sport, pain_worse_with_use, headache_from_neck, injury_fall,
      injury_direct_blow, injury_twisting, injury_sudden_stretch, back_stiffness, body_aches]
  rare: [neck_pain_down_arm, arm_pain, poor_concentration, jaw_pain, anxiety, nausea, tinnitus, numbness, head_injury,
      back_injury, irritability, neck_twisted]
  against: [fever, limb_weakness, bony_tenderness, xray_fracture]
urgency: soon
raises:
  - {when: {any: [numbness, limb_weakness, bony_tenderness, unsteady]}, to: emergency}
  - {when: {all: [age >= 65y, duration < 2d]}, to: emergency}
lasts: [2w, 3mo]
resources: [ecg_xray]
care: [pain_relief, keep_moving]
advice: ['Keep moving your neck gently, and do not wear a collar.']
watch: [Your arms or legs tingle or feel weak., 'You cannot turn your head, or get a bad headache.']
