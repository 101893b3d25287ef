name: Meniscal tear
lay: Torn knee cartilage
aka: [meniscus tear, torn meniscus, medial meniscus injury, bucket handle tear]
icd10: S83.209A
about: A pad of cartilage in the knee has torn, often with a twist. The knee may swell, catch or lock.
incidence: {7: 0, 18: 150, 45: 230, 65: 190, 88: 50}
female: 0.38
risks: {obesity: 1.8, strenuous_exercise: 2, arthritis_history: 1.5, previous_joint_injury: 2, kneeling_or_leaning: 2,
    running_or_jumping_sport: 1.5}
duration: [1d, 3mo]
choices: {onset: [sudden, hours, days, gradual], severity: [moderate, mild]}
opens: [knee_pain, knee_locking, knee_swelling, injury, knee_giving_way]
findings:
  always: [knee_pain]
  usual: [injury, injury_twisting, knee_swelling, pain_worse_with_use]
  0.6: [knee_pain_inner]
  0.5: [knee_locking]
  common: [injury_during_sport, knee_giving_way, knee_pain_on_stairs, joint_effusion, joint_stiffness, limp,
      pop_at_onset, joint_pain]
  0.3: [joint_grinding]
  occasional: [knee_pain_outer, joint_swelling, joint_cannot_move, symptoms_recurrent, knee_pain_back, injury_fall]
  rare: [cannot_bear_weight, leg_pain, knee_swelling_within_hours, injury_direct_blow, injury_sudden_stretch,
      knee_swelling_behind, knee_pain_front, reduced_mobility]
  against: [fever, joint_hot_red, ligament_laxity]
urgency: soon
raises:
  - {when: joint_cannot_move, to: today}
lasts: [6w, 6mo]
resources: [ecg_xray]
care: [sprain_care, pain_relief]
advice: ['Avoid squatting and twisting, but keep walking gently.']
watch: [The knee locks and will not straighten.]
