name: Transient synovitis of the hip
lay: Irritable hip
aka: [transient synovitis, toxic synovitis, coxitis fugax]
icd10: M67.359
about: The hip lining is briefly inflamed, often after a cold. A doctor must rule out a joint infection.
incidence: {0.7: 0, 2: 130, 5: 280, 9: 100, 14: 5, 18: 0}
female: 0.3
risks: {recent_cold: 5, recent_sore_throat: 2.5, recent_gastroenteritis: 2}
duration: [8h, 7d]
choices: {onset: [hours, days], severity: [mild, moderate]}
opens: [limp, hip_pain, leg_pain, knee_pain, cannot_bear_weight]
findings:
  0.92: [limp]
  0.85: [hip_pain]
  usual: [thigh_pain]
  common: [hip_pain_groin, leg_pain, leg_pain_one_sided, pain_worse_with_use, well_between_symptoms, joint_effusion]
  0.3: [groin_pain, knee_pain, joint_pain]
  occasional: [cannot_bear_weight, joint_stiffness, runny_nose, hip_stiffness, reduced_mobility]
  0.12: [fever, cough, irritable_child, pain_starts_overnight]
  0.1: [sore_throat, blocked_nose, crying_excessively]
  against: [high_fever, joint_hot_red, injury, feels_very_ill, knee_swelling, weight_loss, raised_white_cells, rigors]
urgency: today
raises:
  - {when: {any: [fever, cannot_bear_weight]}, to: emergency}
lasts: [5d, 2w]
resources: [labs, ecg_xray]
care: [rest, pain_relief]
advice: [Let the child rest the leg.]
watch: ['There is a fever, or the child will not stand.']
