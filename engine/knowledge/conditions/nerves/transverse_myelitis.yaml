name: Transverse myelitis
lay: Inflamed spinal cord
aka: [acute transverse myelitis, myelitis, inflammatory myelopathy]
icd10: G37.3
about: A stretch of the spinal cord is inflamed. Strength, feeling and bladder control fail below it.
incidence: {1: 0.4, 15: 1.3, 35: 2, 75: 1}
female: 0.6
risks: {multiple_sclerosis_history: 15, autoimmune_history: 4, recent_cold: 3, recent_gastroenteritis: 2}
duration: [8h, 2w]
choices: {onset: [days, hours], severity: [severe]}
opens: [limb_weakness, numbness, urinary_retention, back_pain]
findings:
  0.92: [limb_weakness, numbness, leg_weakness]
  usual: [both_legs_weak, numbness_leg, numbness_both_sides, numbness_below_a_level]
  common: [back_pain, back_pain_upper, urinary_retention, numbness_feet, numbness_spreading_up, weakness_progressive,
      unsteady, brisk_reflexes, constipation]
  occasional: [urinary_incontinence, bowel_incontinence, burning_nerve_pain, urinary_urgency, saddle_numbness,
      arm_weakness, muscle_spasms, chest_tightness, incomplete_emptying, getting_worse_quickly, cannot_stand,
      leg_pain, pain_from_light_touch, back_pain_lower, weakness_ascending, palpable_bladder, general_weakness]
  0.1: [fever, electric_shock_on_neck_bending, fatigue, erectile_dysfunction]
urgency: emergency
lasts: [2mo, 2y]
resources: [labs, scan, injected_drugs, specialist]
care: [no_driving]
advice: ['Get help to travel, and do not walk alone.']
watch: [Your arms weaken or breathing gets hard.]
