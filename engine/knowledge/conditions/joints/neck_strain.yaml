name: Neck strain
lay: Strained neck
aka: [cervical strain, neck sprain, mechanical neck pain, non-specific neck pain]
icd10: S16.1XXA
about: The muscles of the neck are sore and tight. It often follows an awkward sleep, long desk work or a jolt.
incidence: {1: 0, 5: 150, 16: 900, 40: 1700, 80: 900}
female: 0.58
risks: {repetitive_activity: 2, strenuous_exercise: 2, recent_stress: 1.5, awkward_sleep_position: 4,
    long_screen_use: 2.5}
duration: [6h, 3w]
choices: {onset: [hours, days, sudden], severity: [moderate, mild]}
opens: [neck_pain, neck_stiffness]
findings:
  always: [neck_pain]
  0.88: [neck_pain_worse_movement]
  0.6: [neck_stiffness, neck_pain_one_sided, neck_injury, headache_back_of_head, back_pain_upper]
  common: [headache_from_neck]
  0.3: [shoulder_pain, headache, injury_road_accident, headache_tight_band, headache_both_sides]
  occasional: [muscle_spasms, muscle_stiffness, injury, back_pain, injury_twisting, injury_during_sport,
      symptoms_recurrent, pain_starts_overnight, neck_twisted]
  0.1: [pain_worse_with_use, neck_pain_down_arm, insomnia, shoulder_stiffness, symptoms_worse_with_stress]
  rare: [arm_pain, dizziness]
  against: [fever, limb_weakness, photophobia, neck_pain_front, numbness]
urgency: self_care
raises:
  - {when: duration >= 4w, to: soon}
  - {when: {any: [neck_injury, fever]}, to: today}
  - {when: {all: [neck_injury, {any: [numbness, limb_weakness, age >= 65y]}]}, to: emergency}
lasts: [3d, 4w]
care: [keep_moving, pain_relief, anti_inflammatory]
advice:
  - Move your neck gently, and use a warm pack and a low, firm pillow.
  - Do not drive until you can turn your head.
watch: ['You get a fever, a bad headache or a rash.', 'An arm or leg goes weak or numb, or you become unsteady.']
