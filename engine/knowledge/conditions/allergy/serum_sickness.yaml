name: Serum sickness
lay: Delayed reaction with rash and sore joints
aka: [serum sickness-like reaction, immune complex drug reaction, type III hypersensitivity reaction]
icd10: T80.69XA
about: A week or two after a medicine, the body reacts with a rash, fever and sore joints.
incidence: {0: 3, 3: 8, 15: 2, 70: 1.5}
female: 0.52
risks: {recent_antibiotics: 25, new_medicine: 12, recent_vaccination: 2}
duration: [1d, 8d]
choices: {onset: [days], severity: [moderate]}
opens: [rash, joint_pain, fever]
findings:
  always: [rash]
  usual: [fever, joint_pain, joint_pain_several, rash_hives, rash_itchy, rash_red, rash_widespread, malaise]
  common: [joint_swelling, itching, raised_crp_or_esr, rash_trunk, rash_arms, rash_legs, rash_spreading,
      joint_swelling_several]
  occasional: [swollen_glands, hand_swelling, foot_swelling, face_swelling, rash_ring, body_aches, headache, fatigue,
      knee_pain, limp, ankle_pain, wrist_pain, rash_target, joint_stiffness, eyelid_swelling]
  0.1: [high_fever, irritable_child]
  rare: [nausea, abdominal_pain, urine_protein]
  against: [mouth_ulcers]
urgency: today
lasts: [1w, 3w]
resources: [labs]
advice: [Call the prescriber before taking the next dose of any new medicine.]
watch: ['Your skin blisters, or your mouth or throat swells.']
