name: Lumbar degenerative disc disease
lay: Wear in the lower spine
aka: [lumbar spondylosis, discogenic back pain, chronic low back pain, facet joint arthritis, spinal osteoarthritis]
icd10: M51.360
about: The discs and small joints of the lower back have changed with age. Staying active helps most.
incidence: {16: 0, 28: 150, 45: 700, 65: 1100, 85: 1000}
risks: {obesity: 1.7, arthritis_history: 2.5, smoker: 1.4, repetitive_activity: 2}
duration: [2mo, 10y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [back_pain, back_stiffness]
findings:
  always: [back_pain]
  0.93: [back_pain_lower]
  0.9: [morning_stiffness_brief, thigh_pain, numbness_leg]
  0.85: [back_pain_over_3_months]
  usual: [back_pain_worse_movement]
  0.6: [back_stiffness, symptoms_recurrent]
  common: [pain_worse_with_use, back_pain_worse_sitting]
  0.3: [buttock_pain, joint_stiffness]
  occasional: [back_pain_down_leg, back_pain_after_lifting, back_pain_spine_tender, back_pain_worse_cough,
      muscle_spasms, leg_pain, back_pain_worse_arching, leg_pain_on_walking_eased_by_rest, leg_pain_both]
  0.1: [hip_pain, insomnia, reduced_mobility, back_pain_severe, numbness, muscle_stiffness, back_pain_at_night,
      joint_grinding]
  rare: [leg_pain_eased_bending_forward]
  against: [fever, weight_loss, morning_stiffness_long]
urgency: soon
lasts: ongoing
care: [keep_moving, pain_relief, anti_inflammatory]
advice: [Change position often., A physiotherapist can help you build strength.]
watch: ['You lose bladder or bowel control, or your legs weaken.', You lose weight or get a fever.]
