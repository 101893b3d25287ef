name: Ankle sprain
lay: Sprained ankle
aka: [sprained ankle, twisted ankle, rolled ankle, lateral ankle ligament sprain, ankle ligament injury]
icd10: S93.409A
about: The bands that hold the ankle together have been stretched or partly torn. Most heal well at home.
incidence: {1: 0, 4: 200, 10: 1200, 17: 2000, 35: 900, 60: 500, 85: 250}
risks: {strenuous_exercise: 2}
requires: [injury]
duration: [1h, 5d]
choices: {onset: [sudden, hours], severity: [moderate, mild]}
opens: [ankle_pain, injury]
findings:
  always: [ankle_pain, ankle_swelling]
  0.9: [injury_twisting]
  usual: [leg_swelling, limp, pain_worse_with_use]
  common: [bruising, joint_pain, joint_swelling, injury_during_sport]
  0.3: [foot_pain, foot_swelling, injury_fall, joint_stiffness]
  0.15: [pop_at_onset, ligament_laxity, bony_tenderness]
  0.08: [cannot_bear_weight, limb_pain_severe, leg_pain, leg_swelling_one_sided]
  against: [limb_deformity, xray_fracture, fever, leg_swelling_both, head_injury]
urgency: self_care
raises:
  - {when: {any: [bony_tenderness, numbness, limb_pain_severe]}, to: today}
  - {when: duration >= 2w, to: soon}
lasts: [1w, 8w]
resources: [ecg_xray]
care: [sprain_care, pain_relief]
advice:
  - Start to walk on it gently as soon as the pain allows.
  - Avoid sport until you can hop without pain.
watch:
  - You cannot take four steps, or the ankle bone is very sore to press.
  - The foot goes numb, cold or pale.
  - It is no better after a week.
