name: Vertebral compression fracture
lay: Collapsed bone in the spine
aka: [osteoporotic vertebral fracture, wedge fracture, vertebral crush fracture, osteoporosis with spinal fracture]
icd10: M80.08XA
about: A weakened bone in the spine has squashed down. It can follow a small fall, a lift or even a cough.
incidence: {30: 0, 50: 30, 65: 220, 82: 900}
female: 0.75
risks: {osteoporosis_history: 10, steroid_use: 6, postmenopausal: 2, frailty: 2, smoker: 1.5, cancer_history: 2,
    underweight: 2}
duration: [1d, 6w]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [back_pain, height_loss]
findings:
  always: [back_pain]
  usual: [back_pain_sudden, back_pain_spine_tender, back_pain_worse_movement, xray_fracture]
  0.6: [back_pain_severe, back_pain_upper]
  common: [back_pain_lower, back_pain_worse_cough, injury, injury_fall, bony_tenderness]
  0.3: [height_loss, spine_curve, back_pain_after_lifting, reduced_mobility]
  occasional: [back_pain_at_night, back_stiffness, muscle_spasms, bone_pain, back_injury, pain_worse_with_use,
      insomnia, back_pain_over_3_months]
  rare: [chest_pain, flank_pain, pop_at_onset, recurrent_falls, fatigue, unsteady]
  against: [fever, back_pain_down_leg]
urgency: today
lasts: [6w, 3mo]
resources: [ecg_xray]
care: [pain_relief]
advice: ['Avoid lifting and bending, but do not stay in bed.']
watch: ['Your legs go weak or numb, or you lose bladder control.']
