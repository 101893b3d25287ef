name: Spinal cord compression
lay: Pressure on the spinal cord
aka: [metastatic spinal cord compression, malignant spinal cord compression, MSCC, spinal cord tumour]
icd10: G95.20
about: Something is pressing on the spinal cord, sometimes a cancer. Fast treatment protects walking.
incidence: {5: 0.2, 35: 2, 58: 14, 78: 32}
female: 0.42
risks: {cancer_history: 30, active_cancer: 4}
duration: [1d, 2mo]
choices: {onset: [days, gradual], severity: [severe]}
opens: [back_pain, limb_weakness, numbness]
findings:
  0.93: [back_pain]
  0.92: [leg_weakness]
  0.9: [back_pain_down_both_legs]
  usual: [limb_weakness, both_legs_weak, back_pain_at_night, back_pain_severe, back_pain_spine_tender, leg_pain_both]
  0.6: [back_pain_upper, numbness, numbness_leg, unsteady]
  common: [numbness_both_sides, numbness_below_a_level, back_pain_worse_cough, weakness_progressive, brisk_reflexes,
      back_pain_lower, numbness_feet, back_pain_worse_movement]
  0.3: [urinary_retention, weight_loss]
  occasional: [urinary_incontinence, constipation, recurrent_falls, reduced_mobility, bone_pain, fatigue,
      back_pain_down_leg, numbness_spreading_up, incomplete_emptying, getting_worse_quickly, cannot_stand, leg_pain,
      clonus, palpable_bladder, general_weakness, weak_stream]
  0.1: [bowel_incontinence, saddle_numbness, neck_pain, chest_pain, burning_nerve_pain, appetite_loss, arm_weakness]
urgency: emergency
lasts: [1mo, 6mo]
resources: [labs, scan, injected_drugs, specialist]
care: [no_driving]
first_aid: keep_still
advice: [Move as little as you can., Call your cancer team if you have one.]
watch: [You cannot walk or pass urine.]
