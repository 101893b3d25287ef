name: Acute rheumatic fever
lay: Rheumatic fever
aka: [rheumatic carditis, Sydenham chorea, post-streptococcal rheumatic fever]
icd10: I00
about: Weeks after a strep throat, the body attacks its own joints and heart. Treatment protects the heart valves.
incidence: {2: 0, 5: 1.5, 11: 3, 20: 0.7, 40: 0.05}
female: 0.5
risks: {recent_sore_throat: 30, crowded_living: 3, recent_travel: 2, rheumatic_fever_history: 20}
duration: [2d, 3w]
choices: {onset: [days], severity: [moderate]}
opens: [joint_pain, fever, involuntary_movements]
findings:
  always: [raised_crp_or_esr]
  usual: [fever, joint_pain, joint_pain_several, joint_pain_migrating]
  common: [joint_swelling, joint_swelling_several, knee_pain, ankle_pain, fatigue, malaise, heart_murmur,
      strep_test_positive, rash_ring, rash_trunk, raised_white_cells]
  occasional: [joint_hot_red, knee_swelling, wrist_pain, elbow_pain, chest_pain, breathlessness, rash,
      involuntary_movements, skin_lump, fast_pulse, sore_throat, limp, joint_nodules, appetite_loss, high_fever,
      fever_over_5_days, heart_murmur_pansystolic]
  rare: [palpitations, clumsiness, mood_swings, abdominal_pain, hip_pain, shoulder_pain, nosebleed, pericardial_rub,
      cannot_bear_weight, irritability]
urgency: today
raises:
  - {when: {any: [chest_pain, breathlessness]}, to: emergency}
lasts: [3w, 3mo]
resources: [labs, ecg_xray, scan, specialist]
advice: ['Rest, and tell the doctor about any recent sore throat.']
watch: [You get chest pain or breathlessness.]
