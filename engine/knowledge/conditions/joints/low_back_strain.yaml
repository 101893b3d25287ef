name: Non-specific low back pain
lay: Low back strain
aka: [lumbar strain, back strain, mechanical low back pain, lumbago, acute low back pain, musculoskeletal back pain,
    back sprain]
icd10: M54.50
about: The muscles or joints of the lower back are sore. It can hurt a lot, but it usually settles in a few weeks.
incidence: {3: 0, 8: 200, 16: 2000, 30: 4000, 50: 4800, 80: 3500}
female: 0.52
risks: {strenuous_exercise: 3, repetitive_activity: 2, obesity: 1.4, pregnant: 2, smoker: 1.2, long_screen_use: 1.3,
    awkward_sleep_position: 1.5}
duration: [12h, 6w]
choices: {onset: [hours, sudden, days], severity: [moderate, mild]}
opens: [back_pain, back_stiffness]
findings:
  always: [back_pain, back_pain_lower]
  0.85: [back_pain_worse_movement]
  0.6: [back_injury]
  common: [back_pain_after_lifting, thigh_pain, back_stiffness]
  0.4: [injury_twisting]
  0.3: [pain_worse_with_use, back_pain_sudden, symptoms_recurrent, back_pain_worse_sitting, muscle_spasms]
  0.25: [injury_during_sport]
  occasional: [back_pain_severe, buttock_pain, back_pain_worse_cough, muscle_stiffness, back_pain_worse_arching]
  0.1: [injury, reduced_mobility, insomnia, back_pain_upper, back_pain_down_leg, back_pain_over_3_months,
      back_pain_spine_tender]
  rare: [hip_pain, leg_pain, flank_pain, limp, muscle_cramps, back_pain_at_night, tailbone_pain]
  against: [fever, weight_loss, saddle_numbness, urinary_retention, back_pain_down_both_legs, numbness, limb_weakness,
      back_pain_worse_rest_better_activity, straight_leg_raise_positive]
urgency: self_care
raises:
  - {when: duration >= 4w, to: soon}
  - {when: age < 16y, to: soon}
  - {when: back_pain_severe, to: soon}
  - {when: {any: [fever, active_cancer]}, to: today}
lasts: [1w, 6w]
care: [keep_moving, anti_inflammatory, pain_relief]
advice: ['Keep gently active, as bed rest slows recovery.', A warm pack may ease the ache.]
watch:
  - You go numb between the legs, or lose control of your bladder or bowels.
  - A leg becomes weak, or you get a fever.
  - It is no better after four weeks.
