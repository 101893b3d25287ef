name: Posterior tibial tendon dysfunction
lay: A fallen arch
aka: [posterior tibial tendinitis, adult acquired flatfoot, tibialis posterior tendinopathy]
icd10: M76.829
about: The tendon that holds up the arch is worn. The inner ankle hurts and the foot flattens.
incidence: {10: 0, 30: 12, 58: 70, 85: 45}
female: 0.72
risks: {obesity: 3, diabetes: 1.6, hypertension: 1.4, running_or_jumping_sport: 2}
duration: [3w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [ankle_pain, foot_pain, foot_swelling]
findings:
  usual: [ankle_pain, foot_pain, foot_pain_midfoot, pain_worse_with_use]
  common: [cannot_stand_on_tiptoe, foot_swelling, limp]
  occasional: [leg_swelling, ankle_swelling, ankle_pain_outer, joint_pain, heel_pain, reduced_mobility]
  rare: [leg_pain, shin_pain]
  against: [fever, numbness]
urgency: soon
lasts: [3mo, 1y]
care: [pain_relief]
advice: [Wear firm shoes with arch support.]
watch: [You cannot put weight on the foot or it turns hot and red.]
