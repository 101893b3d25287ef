name: Post-vaccination reaction
lay: Feeling unwell after a vaccine
aka: [vaccine side effects, post-immunisation fever, vaccine reaction, post-vaccination fever]
icd10: R50.83
about: A mild fever and a sore arm or leg are common after a vaccine. They pass in a day or two.
incidence: {0: 1000, 0.2: 9000, 1.1: 4000, 3: 900, 10: 200, 30: 250, 70: 350}
requires: [recent_vaccination]
duration: [4h, 3d]
choices: {onset: [hours], severity: [mild, moderate]}
opens: [fever, arm_pain, irritable_child, body_aches]
findings:
  usual: [rash_red, rash_hot_swollen_area, swollen_glands_armpit, skin_lump_painful_red]
  0.65: [fever]
  common: [arm_pain, fatigue, malaise, body_aches, headache]
  occasional: [chills, arm_swelling, rash, appetite_loss, skin_lump, shoulder_pain, irritable_child, rash_painful,
      rash_arms, rash_legs]
  0.08: [nausea, swollen_glands, joint_pain, leg_pain, diarrhoea, vomiting, general_weakness, dizziness, sweating]
  against: [cough, breathlessness, rigors]
varies:
  - when: age < 3y
    findings:
      usual: [irritable_child, well_between_symptoms]
      common: [crying_excessively]
      occasional: [poor_feeding, drowsy, leg_pain]
      rare: [arm_pain, headache, body_aches]
urgency: self_care
raises:
  - {when: {any: [duration >= 4d, high_fever]}, to: today}
lasts: [1d, 3d]
care: [fluids, fever_care]
advice: ['Put a cool, damp cloth on the sore spot.']
watch: ['The fever lasts over two days, or the redness keeps spreading.', The face swells or breathing is hard.]
