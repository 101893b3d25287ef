name: Legg-Calve-Perthes disease
lay: Perthes disease of the hip
aka: [Perthes disease, Legg-Calvé-Perthes, juvenile osteochondrosis of the femoral head]
icd10: M91.10
about: The top of the thigh bone has lost blood supply and softened. It regrows slowly with specialist care.
incidence: {1.5: 0, 4: 12, 6: 18, 9: 8, 13: 1, 16: 0}
female: 0.2
duration: [2w, 6mo]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [limp, hip_pain, knee_pain, leg_pain, groin_pain]
findings:
  0.93: [limp]
  usual: [hip_pain, pain_worse_with_use, thigh_pain]
  common: [hip_pain_groin, knee_pain, groin_pain, leg_pain, leg_pain_one_sided, joint_stiffness,
      well_between_symptoms, hip_stiffness, thigh_pain_inner]
  occasional: [joint_pain, muscle_wasting, reduced_mobility, symptoms_recurrent]
  rare: [poor_growth]
  against: [fever, injury, joint_hot_red, knee_swelling, raised_crp_or_esr]
urgency: soon
raises:
  - {when: {any: [fever, cannot_bear_weight]}, to: today}
lasts: [1y, 4y]
advice: [Avoid running and jumping until the hip is checked.]
watch: ['There is a fever, or the child cannot stand.']
