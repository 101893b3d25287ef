name: Traumatic spinal fracture
lay: Broken neck or back
aka: [cervical spine fracture, spinal injury, burst fracture, traumatic spinal cord injury, thoracolumbar fracture]
icd10: S12.9XXA
about: A bone in the neck or back may be broken. Moving could harm the nerves that run through it.
incidence: {0: 1, 10: 4, 22: 30, 50: 22, 85: 110}
female: 0.4
risks: {osteoporosis_history: 2.5, recent_binge_drinking: 2}
requires: [injury]
duration: [10min, 1d]
choices: {onset: [sudden], severity: [severe]}
opens: [neck_pain, back_pain, injury, limb_weakness]
findings:
  always: [xray_fracture]
  0.9: [both_legs_weak]
  usual: [bony_tenderness, back_pain_severe, back_pain_spine_tender, back_pain_worse_movement, back_pain_sudden]
  0.6: [back_pain, injury_fall]
  common: [back_injury, neck_injury, neck_pain, neck_pain_worse_movement, injury_high_energy, injury_road_accident,
      back_pain_lower, back_pain_upper]
  occasional: [neck_stiffness, numbness, numbness_leg, numbness_hands, numbness_both_sides, limb_weakness, arm_weakness,
      head_injury, bruising, muscle_spasms, cannot_bear_weight, injury_during_sport, numbness_below_a_level,
      leg_weakness, numbness_arm, numbness_feet, injury_direct_blow, neck_pain_down_arm, cannot_stand, general_weakness,
      arm_pain]
  rare: [urinary_retention, urinary_incontinence, bowel_incontinence, saddle_numbness, breathlessness, headache,
      shoulder_pain, low_blood_pressure_reading]
  against: [fever]
urgency: ambulance
lasts: [6w, 6mo]
resources: [scan, ecg_xray, specialist, injected_drugs]
first_aid: keep_still
advice: ['Stay still, with the head in line with the body.']
watch: [The arms or legs go numb or weak., Breathing gets hard.]
