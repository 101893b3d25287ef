name: Plantar fasciitis
lay: Plantar fasciitis (sore heel)
aka: [plantar fasciopathy, plantar heel pain, heel spur syndrome, policeman's heel]
icd10: M72.2
about: The tough band under the foot is sore where it joins the heel. It hurts most with the first steps after rest.
incidence: {6: 0, 14: 80, 28: 400, 50: 1000, 80: 400}
female: 0.6
risks: {obesity: 3, repetitive_activity: 2.5, strenuous_exercise: 2.5, running_or_jumping_sport: 3, tight_footwear: 1.5}
duration: [1w, 1y]
choices: {onset: [gradual, days], severity: [moderate, mild]}
opens: [foot_pain]
findings:
  always: [foot_pain]
  0.92: [heel_pain]
  0.85: [heel_pain_first_steps]
  usual: [morning_stiffness_brief]
  0.65: [pain_worse_with_use]
  common: [achilles_pain]
  0.3: [limp, bony_tenderness]
  occasional: [foot_pain_midfoot]
  0.12: [joint_stiffness, symptoms_recurrent]
  0.07: [ankle_pain, foot_swelling, reduced_mobility, forefoot_pain]
  against: [fever, joint_hot_red, numbness]
urgency: self_care
raises:
  - {when: {any: [duration >= 6w, diabetes, numbness, severity = severe]}, to: soon}
lasts: [6w, 1y]
care: [pain_relief]
advice:
  - Wear cushioned shoes, and avoid going barefoot on hard floors.
  - Stretch your calf and sole each day, and cut back on running.
watch: ['The foot becomes hot, swollen or numb.', It is no better after a few weeks of stretching.]
