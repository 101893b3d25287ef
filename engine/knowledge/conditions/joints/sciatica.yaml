name: Sciatica (lumbar radiculopathy)
lay: Sciatica
aka: [sciatica, lumbar radiculopathy, lumbosacral radiculopathy]
icd10: M54.30
about: A nerve in the lower back is squeezed or irritated, often by a bulging disc. Pain runs down one leg.
incidence: {10: 0, 16: 55, 30: 520, 50: 1050, 80: 730}
risks: {obesity: 1.5, smoker: 1.5, strenuous_exercise: 2, repetitive_activity: 1.5, pregnant: 1.5}
duration: [2d, 3mo]
choices: {onset: [days, hours, sudden], severity: [moderate, severe]}
opens: [back_pain, leg_pain, buttock_pain, numbness]
findings:
  0.92: [back_pain, back_pain_lower, back_pain_down_leg, leg_pain_one_sided]
  0.9: [leg_weakness]
  usual: [leg_pain, back_pain_worse_movement, straight_leg_raise_positive, numbness_leg, thigh_pain_back]
  0.6: [back_injury]
  0.55: [numbness, buttock_pain]
  common: [back_pain_worse_cough, back_pain_after_lifting, numbness_feet, thigh_pain, back_pain_worse_sitting,
      buttock_pain_worse_sitting]
  0.3: [burning_nerve_pain, back_stiffness, calf_pain, back_pain_severe]
  occasional: [limp, back_pain_sudden, absent_reflexes, pain_worse_with_use, symptoms_recurrent, limb_pain_severe,
      leg_pain_at_night, leg_pain_on_walking_eased_by_rest, leg_pain_aching_on_standing, back_pain_over_3_months,
      numbness_outer_thigh]
  0.2: [limb_weakness]
  0.12: [foot_pain, hip_pain, muscle_spasms, insomnia, back_pain_at_night, reduced_mobility, foot_drop]
  0.08: [leg_pain_eased_bending_forward, back_pain_spine_tender]
  rare: [injury, muscle_cramps, pop_at_onset]
  against: [saddle_numbness, urinary_retention, back_pain_down_both_legs, both_legs_weak, fever, leg_swelling]
urgency: soon
raises:
  - {when: {any: [leg_weakness, foot_drop, fever, active_cancer]}, to: today}
  - {when: {any: [bowel_incontinence, urinary_incontinence_new_unaware]}, to: emergency}
lasts: [4w, 3mo]
resources: [injected_drugs]
care: [keep_moving, anti_inflammatory, pain_relief]
advice: ['Keep moving as much as you can, and avoid sitting for long.', A warm pack may help.]
watch:
  - You go numb between the legs, or lose control of your bladder or bowels.
  - The pain goes down both legs, or a leg becomes weak.
