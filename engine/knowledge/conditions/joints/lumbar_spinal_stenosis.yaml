name: Lumbar spinal stenosis
lay: Narrowing of the lower spine
aka: [spinal stenosis, neurogenic claudication, lumbar canal stenosis, pseudoclaudication]
icd10: M48.062
about: The space for nerves in the lower back has narrowed. The legs ache on walking and ease when you sit or bend.
incidence: {30: 0, 45: 30, 60: 250, 75: 550}
risks: {arthritis_history: 2.5, obesity: 1.5}
duration: [2mo, 5y]
choices: {onset: [gradual], severity: [moderate]}
opens: [back_pain, leg_pain, buttock_pain, numbness]
findings:
  0.9: [leg_weakness]
  0.85: [back_pain, leg_pain, back_pain_lower]
  usual: [leg_pain_on_walking_eased_by_rest, numbness_leg, leg_pain_both, back_pain_over_3_months]
  0.7: [leg_pain_eased_bending_forward]
  0.6: [buttock_pain, numbness, back_pain_down_leg, leg_pain_aching_on_standing]
  common: [thigh_pain, calf_pain, numbness_both_sides, reduced_exercise_tolerance, back_pain_worse_arching]
  0.35: [limb_weakness]
  0.3: [back_pain_down_both_legs]
  occasional: [back_stiffness, numbness_feet, muscle_cramps, unsteady, reduced_mobility, pain_worse_with_use,
      back_pain_worse_movement, burning_nerve_pain, hip_pain, absent_reflexes, leg_pain_one_sided, thigh_pain_back]
  0.1: [limp, fatigue, urinary_urgency]
  against: [absent_foot_pulses, fever, back_pain_worse_sitting]
urgency: soon
lasts: ongoing
care: [keep_moving, pain_relief]
advice: ['Walk in short spells, or try an exercise bike.']
watch: ['You lose bladder or bowel control, or go numb between the legs.', Your legs get weaker.]
