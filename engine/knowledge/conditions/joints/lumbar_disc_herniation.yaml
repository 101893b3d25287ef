name: Lumbar disc herniation
lay: Slipped disc in the lower back
aka: [herniated disc, slipped disc, prolapsed disc, herniated nucleus pulposus]
icd10: M51.26
about: A cushion between the bones of the back has bulged out. It often presses on a nerve to the leg.
incidence: {10: 0, 16: 20, 30: 180, 48: 280, 80: 70}
female: 0.42
risks: {obesity: 1.6, smoker: 1.5, strenuous_exercise: 2, repetitive_activity: 1.7}
duration: [2d, 3mo]
choices: {onset: [sudden, hours, days], severity: [moderate, severe]}
opens: [back_pain, leg_pain, numbness, buttock_pain]
findings:
  always: [back_pain, back_pain_lower]
  usual: [back_pain_down_leg, back_pain_worse_movement, leg_pain, leg_pain_one_sided, numbness_leg,
      straight_leg_raise_positive]
  0.6: [back_pain_after_lifting, back_pain_worse_cough]
  common: [back_pain_worse_sitting, back_pain_sudden, back_pain_severe, numbness, numbness_feet, buttock_pain]
  occasional: [back_stiffness, thigh_pain, thigh_pain_back, calf_pain, burning_nerve_pain, limb_weakness,
      leg_weakness, foot_drop, muscle_spasms, limp, absent_reflexes, symptoms_recurrent, buttock_pain_worse_sitting]
  rare: [foot_pain, hip_pain, insomnia, pop_at_onset, back_pain_over_3_months, leg_pain_aching_on_standing,
      leg_pain_at_night, leg_pain_on_walking_eased_by_rest, limb_pain_severe, numbness_outer_thigh,
      pain_worse_with_use, leg_pain_both]
  against: [fever, weight_loss, saddle_numbness]
urgency: soon
raises:
  - {when: foot_drop, to: today}
lasts: [6w, 3mo]
resources: [injected_drugs]
care: [pain_relief, keep_moving]
advice: [Keep gently active and avoid heavy lifting.]
watch: ['You go numb between the legs, or lose bladder or bowel control.']
