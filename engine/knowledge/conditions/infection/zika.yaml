name: Zika virus disease
lay: Zika
aka: [Zika fever, Zika virus infection, ZIKV infection]
icd10: A92.5
about: A mild virus from mosquito bites causes a rash and red eyes. It can harm an unborn baby.
incidence: {0: 0.04, 15: 0.15, 32: 0.4, 75: 0.08}
female: 0.58
risks: {recent_travel: 150, malaria_area_travel: 200, mosquito_exposure: 8}
duration: [1d, 7d]
choices: {onset: [days], severity: [mild]}
opens: [rash, fever, red_eye, joint_pain]
findings:
  0.92: [rash]
  usual: [rash_red, rash_itchy, red_eye_both, rash_widespread]
  0.62: [fever, joint_pain, red_eye]
  common: [headache, body_aches, fatigue, rash_trunk, rash_face, rash_flat, rash_bumps, joint_pain_several,
      insect_bite, rash_arms, rash_legs, rash_spreading]
  occasional: [eye_pain, hand_swelling, swollen_glands, malaise, itching]
  0.1: [joint_swelling, foot_swelling, headache_around_eye]
  rare: [sore_throat, nausea]
  against: [high_fever, eye_discharge_pus]
urgency: soon
raises:
  - {when: {any: [pregnant, fever]}, to: today}
lasts: [3d, 10d]
care: [fluids, rest]
advice:
  - Use condoms and get advice before trying for a baby.
  - Do not take ibuprofen or aspirin for it until dengue is ruled out.
watch: ['You are pregnant, or your legs get weak or tingly.']
