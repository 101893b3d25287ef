name: Osteochondritis dissecans
lay: A loose piece of bone in a joint
aka: [osteochondral lesion, juvenile osteochondritis dissecans, osteochondral defect of the knee]
icd10: M93.20
about: A small piece of bone and cartilage loosens in a joint, usually the knee of a sporty teenager.
incidence: {5: 0, 14: 20, 24: 6, 50: 0.3}
female: 0.28
risks: {running_or_jumping_sport: 5, repetitive_activity: 2, previous_joint_injury: 2}
duration: [4w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [knee_pain, knee_swelling, knee_locking]
findings:
  usual: [knee_pain, pain_worse_with_use, joint_pain]
  common: [knee_swelling, knee_locking, knee_pain_inner, joint_effusion]
  occasional: [knee_giving_way, limp, joint_stiffness, joint_grinding, knee_pain_front, knee_pain_on_stairs,
      joint_swelling]
  rare: [ankle_pain, elbow_pain]
  against: [fever]
urgency: soon
lasts: [3mo, 1y]
resources: [ecg_xray, scan]
advice: [Stop running and jumping until you have been seen.]
watch: [The joint locks or you cannot put weight on it.]
