name: Calcaneal apophysitis
lay: Heel pain in a growing child (Sever's)
aka: [Sever's disease, Sever disease, apophysitis of the heel]
icd10: M92.60
about: Sport strains the growing bone at the back of the heel. It settles with rest and time.
incidence: {5: 0, 8: 350, 11: 700, 14: 150, 17: 0}
female: 0.38
risks: {strenuous_exercise: 4, repetitive_activity: 3, obesity: 1.5, running_or_jumping_sport: 5}
duration: [1w, 6mo]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [foot_pain, limp]
findings:
  always: [foot_pain, heel_pain]
  0.88: [pain_worse_with_use]
  common: [limp, bony_tenderness, achilles_pain]
  occasional: [ankle_pain, symptoms_recurrent, well_between_symptoms, toe_walking]
  0.08: [joint_stiffness]
  rare: [foot_swelling, leg_pain]
  against: [fever, joint_hot_red, cannot_bear_weight, bone_pain_at_night, bruising]
urgency: self_care
lasts: [2mo, 1y]
care: [pain_relief]
advice: ['Cut back on sport, and wear cushioned shoes or heel pads.']
watch: ['It hurts at night, swells or comes with a fever.']
