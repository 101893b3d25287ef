name: Reactive arthritis
lay: Sore joints after an infection
aka: [Reiter syndrome, Reiter's syndrome, post-infectious arthritis, sexually acquired reactive arthritis]
icd10: M02.30
about: Joints swell a few weeks after a gut or genital infection. The eyes and urine tube may be sore too.
incidence: {3: 1, 15: 8, 28: 25, 50: 10, 80: 2}
female: 0.3
risks: {recent_gastroenteritis: 25, new_sexual_partner: 10, previous_sti: 5, recent_travel: 2, suspect_food: 2}
duration: [3d, 2mo]
choices: {onset: [days], severity: [moderate]}
opens: [joint_pain, knee_pain, joint_swelling, ankle_pain, heel_pain]
findings:
  0.93: [joint_pain]
  0.9: [heel_pain, ankle_swelling, back_pain_lower, rash_palms_soles, genital_sores_painless, finger_swelling]
  usual: [joint_swelling, knee_pain, joint_pain_several, raised_crp_or_esr, finger_swelling_whole_finger]
  common: [knee_swelling, ankle_pain, red_eye, red_eye_both, dysuria, joint_stiffness, morning_stiffness_long,
      fatigue, joint_effusion]
  0.3: [fever, foot_pain, leg_swelling, back_pain]
  occasional: [penile_discharge, achilles_pain, toe_pain, mouth_ulcers, malaise, diarrhoea, joint_hot_red, gritty_eye,
      eye_discharge, limp, joint_swelling_several, sti_test_positive, foot_swelling, pain_worse_with_use,
      back_stiffness, back_pain_worse_rest_better_activity, watery_eyes, rash_thickened, rash_pustules]
  0.1: [eye_pain, buttock_pain, wrist_pain, urinary_frequency, rash, genital_sores, hand_swelling, hip_pain,
      weight_loss, photophobia]
  0.08: [abdominal_pain, appetite_loss, nail_change, hand_pain, elbow_pain, shoulder_pain]
  rare: [swollen_glands, chest_pain]
  against: [joint_pain_symmetrical, autoantibodies_positive]
urgency: soon
raises:
  - {when: {any: [fever, eye_pain]}, to: today}
lasts: [3mo, 1y]
resources: [labs]
care: [anti_inflammatory, no_sex_until_seen]
advice: [Rest the sore joints., Tell the doctor about any recent infection.]
watch: [An eye hurts or your sight blurs., A joint turns hot with a fever.]
