name: Lumbar spondylolisthesis
lay: Slipped bone in the lower spine
aka: [spondylolysis, pars defect, pars stress fracture, anterolisthesis]
icd10: M43.16
about: One bone in the lower spine has cracked or slid forward. It often hurts to arch backwards.
incidence: {5: 0, 14: 70, 25: 30, 45: 35, 68: 90}
risks: {strenuous_exercise: 4, repetitive_activity: 3, arthritis_history: 1.5, running_or_jumping_sport: 3}
duration: [3w, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [back_pain]
findings:
  always: [back_pain]
  0.95: [back_pain_lower]
  0.9: [thigh_pain, numbness_leg, injury_during_sport, leg_weakness]
  0.85: [back_pain_worse_arching]
  usual: [back_pain_worse_movement, pain_worse_with_use]
  common: [back_stiffness, buttock_pain, back_pain_spine_tender, back_pain_over_3_months]
  0.3: [back_pain_down_leg, leg_pain_eased_bending_forward, leg_pain]
  occasional: [muscle_spasms, muscle_stiffness, numbness, injury, leg_pain_on_walking_eased_by_rest,
      leg_pain_aching_on_standing, leg_pain_both, symptoms_recurrent, thigh_pain_back]
  0.1: [back_pain_down_both_legs]
  rare: [spine_curve, limp, limb_weakness]
  against: [fever]
urgency: soon
lasts: [6w, 6mo]
resources: [ecg_xray]
care: [pain_relief, keep_moving]
advice: [Pause sport that arches or twists the back.]
watch: ['You lose bladder or bowel control, or your legs weaken.']
