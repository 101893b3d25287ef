name: Adductor strain
lay: Pulled groin muscle
aka: [groin strain, groin pull, adductor tear, hip flexor strain]
icd10: S76.219A
about: A muscle on the inner thigh is overstretched. It often follows kicking or a quick turn.
incidence: {5: 0, 18: 260, 35: 200, 60: 50, 85: 10}
female: 0.22
risks: {strenuous_exercise: 8, running_or_jumping_sport: 2}
duration: [3h, 3w]
choices: {onset: [sudden, hours], severity: [moderate, mild]}
opens: [groin_pain, leg_pain, hip_pain, injury]
findings:
  0.9: [hip_pain_groin, abdominal_pain_lower, leg_weakness, thigh_pain_inner, groin_pain]
  usual: [pain_worse_with_use, injury, injury_during_sport, injury_sudden_stretch]
  common: [thigh_pain, leg_pain, leg_pain_one_sided, limp]
  occasional: [injury_twisting, muscle_stiffness, muscle_spasms, bruising, pop_at_onset, hip_pain, hip_stiffness,
      joint_pain, joint_stiffness]
  rare: [pubic_bone_pain, abdominal_pain, limb_weakness, injury_fall, leg_swelling]
  against: [groin_lump, fever, testicular_pain, vomiting, dysuria, cannot_bear_weight]
urgency: self_care
raises:
  - {when: {all: [age < 17y, limp]}, to: today}
  - {when: duration >= 3w, to: soon}
lasts: [2w, 8w]
care: [sprain_care, pain_relief]
advice: [Avoid kicking and sprinting until walking is free of pain.]
watch: ['You find a lump, or a testicle hurts.']
