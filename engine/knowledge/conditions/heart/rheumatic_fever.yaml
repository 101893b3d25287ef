name: Acute rheumatic fever
lay: Rheumatic fever
aka: [rheumatic carditis, Sydenham chorea, post-streptococcal rheumatic fever]
icd10: I00
about: Weeks after a strep throat, the body attacks its own joints and heart. Treatment protects the heart valves.
incidence: {2: 0, 5: 1.5, 11: 3, 20: 0.7, 40: 0.05}
female: 0.5
risks: {recent_sore_throat: 30, crowded_living: 3, recent_travel: 2, rheumatic_fever_history: 20}
duration: [2d, 5w]
choices: {onset: [days], severity: [moderate]}
opens: [joint_pain, fever, involuntary_movements, breathlessness, knee_pain]
findings:
  always: [raised_crp_or_esr]
  usual: [fever, joint_pain, joint_pain_several, joint_pain_migrating, rash_red, breathlessness_on_exertion,
      ankle_swelling]
  common: [joint_swelling, joint_swelling_several, knee_pain, ankle_pain, fatigue, malaise, heart_murmur,
      strep_test_positive, rash_ring, rash_trunk, raised_white_cells]
  0.3: [knee_swelling, rash_legs, rash_arms, rash_comes_and_goes, rash_flat]
  occasional: [joint_hot_red, wrist_pain, elbow_pain, chest_pain, breathlessness, rash, involuntary_movements,
      skin_lump, fast_pulse, sore_throat, limp, joint_nodules, appetite_loss, high_fever, fever_over_5_days,
      heart_murmur_pansystolic, breathlessness_lying_flat, breathlessness_progressive]
  0.12: [abdominal_pain, hip_pain, clumsiness, headache]
  0.1: [pallor, weight_loss, elbow_swelling, wrist_swelling, reduced_mobility, leg_pain, body_aches]
  0.07: [leg_swelling, cough, small_handwriting, poor_concentration, hand_pain, foot_pain, joint_stiffness]
  rare: [palpitations, mood_swings, shoulder_pain, nosebleed, pericardial_rub, cannot_bear_weight, irritability,
      slurred_speech, speech_difficulty, unsteady, personality_change, nausea]
urgency: today
raises:
  - {when: {any: [chest_pain, breathlessness]}, to: emergency}
lasts: [3w, 3mo]
resources: [labs, ecg_xray, scan, specialist]
advice: ['Rest, and tell the doctor about any recent sore throat.']
watch: [You get chest pain or breathlessness.]
