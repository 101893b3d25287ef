name: Achilles tendinopathy
lay: Sore Achilles tendon
aka: [Achilles tendinitis, Achilles tendonitis, Achilles tendinosis, retrocalcaneal bursitis]
icd10: M76.60
about: The tendon at the back of the heel is sore from overuse. It is often stiff in the morning.
incidence: {8: 0, 20: 130, 45: 330, 80: 110}
female: 0.45
risks: {strenuous_exercise: 2.5, repetitive_activity: 2.5, obesity: 1.5, recent_antibiotics: 1.5,
    running_or_jumping_sport: 5, quinolone_use: 4}
duration: [3d, 9mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [ankle_pain, foot_pain]
findings:
  0.93: [ankle_pain, achilles_pain]
  0.9: [morning_stiffness_brief, calf_pain, ankle_swelling]
  0.85: [pain_worse_with_use, heel_pain]
  0.75: [foot_pain]
  usual: [rash_red, rash_feet]
  common: [heel_pain_first_steps, joint_stiffness, rash_legs]
  0.3: [leg_swelling]
  occasional: [limp, leg_pain, joint_pain, symptoms_recurrent, foot_swelling]
  0.07: [rash]
  rare: [joint_grinding, skin_lump]
  against: [pop_at_onset, cannot_bear_weight, fever, cannot_stand_on_tiptoe, ankle_pain_outer]
urgency: self_care
raises:
  - {when: {any: [duration >= 6w, severity = severe]}, to: soon}
lasts: [6w, 6mo]
care: [keep_moving, pain_relief]
advice: ['Cut back on running, and build up slow heel raises.']
watch: [You feel a snap or cannot stand on tiptoe., It began while taking an antibiotic.]
