name: Ankle sprain
lay: Sprained ankle
aka: [sprained ankle, twisted ankle, rolled ankle, lateral ankle ligament sprain, ankle ligament injury]
icd10: S93.409A
about: The bands that hold the ankle together have been stretched or partly torn. Most heal well at home.
incidence: {1: 0, 4: 200, 10: 1200, 17: 2000, 35: 900, 60: 500, 85: 250}
risks: {strenuous_exercise: 2, previous_joint_injury: 2.5, running_or_jumping_sport: 2}
requires: [injury]
duration: [1h, 5d]
choices: {onset: [sudden, hours], severity: [moderate, mild]}
opens: [ankle_pain, injury, ankle_swelling, foot_pain]
findings:
  always: [ankle_pain]
  0.9: [injury_twisting, ankle_swelling, leg_swelling_one_sided_at_bite_or_knock]
  0.85: [leg_swelling, leg_pain_one_sided]
  0.8: [ankle_pain_outer]
  usual: [limp, pain_worse_with_use]
  common: [bruising, joint_pain, joint_swelling, injury_during_sport]
  0.35: [leg_swelling_one_sided]
  0.3: [foot_pain, foot_swelling, injury_fall, joint_stiffness]
  occasional: [injury_sudden_stretch, foot_pain_midfoot, symptoms_recurrent]
  0.15: [pop_at_onset, ligament_laxity, bony_tenderness]
  0.1: [injury_direct_blow, reduced_mobility]
  0.08: [cannot_bear_weight, limb_pain_severe, leg_pain]
  rare: [joint_effusion]
  against: [limb_deformity, xray_fracture, fever, leg_swelling_both, head_injury, cannot_stand_on_tiptoe]
urgency: self_care
raises:
  - {when: {any: [bony_tenderness, numbness, limb_pain_severe]}, to: today}
  - {when: duration >= 2w, to: soon}
lasts: [1w, 8w]
resources: [ecg_xray]
care: [sprain_care, pain_relief]
advice: [Start to walk on it gently as soon as the pain allows., Avoid sport until you can hop without pain.]
watch:
  - You cannot take four steps, or the ankle bone is very sore to press.
  - The foot goes numb, cold or pale.
  - It is no better after a week.
