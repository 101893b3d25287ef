name: Skeletal dysplasia
lay: An inborn problem with how bones grow
about: Bones may be short, bent or easily broken from birth. A specialist can help protect them.
incidence: {0: 9, 4: 3, 15: 0.7, 50: 0.1}
risks: {family_same_problem: 20}
duration: [2mo, 8y]
choices: {onset: [gradual]}
opens: [poor_growth, bowed_legs, bone_pain]
findings:
  usual: [poor_growth]
  common: [bowed_legs, bone_pain, symptoms_since_birth, xray_fracture]
  occasional: [spine_curve, flexible_joints, joint_pain, limp, leg_pain, back_pain, head_growing_fast]
  rare: [hearing_loss, broken_tooth, developmental_delay, limb_deformity]
urgency: soon
resources: [ecg_xray, specialist]
missing: [Osteogenesis imperfecta, Achondroplasia, Hypophosphataemic rickets, Fibrous dysplasia, Osteopetrosis]
check: [Height and limb length, Past breaks and family history, X-rays and bone blood tests]
advice: [Bring growth records and a list of any broken bones.]
watch: [A limb is suddenly painful or not being used.]
