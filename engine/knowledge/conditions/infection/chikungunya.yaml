name: Chikungunya
lay: A mosquito virus with bad joint pain
aka: [chikungunya fever, chikungunya virus disease, CHIKV infection]
icd10: A92.0
about: A virus from mosquito bites causes sudden fever and very sore joints. The aches can last for months.
incidence: {0: 0.1, 15: 0.5, 40: 1.2, 80: 0.4}
female: 0.55
risks: {recent_travel: 150, malaria_area_travel: 250, mosquito_exposure: 8}
duration: [1d, 4w]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [fever, joint_pain, rash]
findings:
  always: [joint_pain]
  0.92: [fever, joint_pain_several]
  usual: [high_fever, joint_pain_symmetrical, body_aches, fatigue, rash_red, red_eye_both]
  common: [rash, headache, joint_swelling, joint_stiffness, hand_pain, wrist_pain, ankle_pain, rash_trunk,
      joint_swelling_several, insect_bite, chills, finger_joint_pain, rash_widespread, rash_flat, rash_bumps,
      rash_arms, rash_legs]
  occasional: [knee_pain, back_pain, nausea, red_eye, limb_pain_severe, rash_itchy, malaise, foot_pain, hand_swelling,
      foot_swelling, rigors, appetite_loss, general_weakness]
  0.1: [photophobia, diarrhoea, shoulder_pain, itching]
  rare: [swollen_glands, vomiting]
urgency: today
raises:
  - {when: malaria_area_travel, to: emergency}
lasts: [1w, 3mo]
resources: [labs]
care: [fluids, rest]
advice: [Do not take ibuprofen or aspirin for the pain until dengue is ruled out., Say where you travelled.]
watch: ['You bleed, keep vomiting or get confused.']
