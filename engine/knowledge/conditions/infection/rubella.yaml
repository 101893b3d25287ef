name: Rubella
lay: German measles
aka: [three-day measles, rubella virus infection, third disease]
icd10: B06.9
about: A mild virus causes a pink rash and swollen glands. It can badly harm an unborn baby.
incidence: {0: 0.4, 5: 0.8, 22: 0.6, 45: 0.1, 70: 0.02}
risks: {unvaccinated: 50, recent_travel: 8, sick_contact: 4}
duration: [1d, 5d]
choices: {onset: [days], severity: [mild]}
opens: [rash, fever, swollen_glands]
findings:
  0.95: [rash]
  0.85: [swollen_glands, swollen_glands_neck]
  usual: [fever, rash_began_on_face, rash_face, rash_trunk, rash_red, rash_spreading, swollen_glands_behind_ears,
      red_eye_both]
  common: [rash_flat, rash_widespread, swollen_glands_tender, malaise, joint_pain, joint_pain_several, rash_arms,
      rash_legs, rash_neck]
  0.3: [headache, red_eye, runny_nose, sore_throat, rash_bumps]
  occasional: [rash_itchy, fatigue, cough]
  0.1: [itching, appetite_loss, body_aches, hand_pain]
  against: [high_fever, koplik_spots, rash_blisters]
urgency: today
lasts: [4d, 10d]
care: [fluids, fever_care]
advice: [Phone before you visit a clinic., Keep away from anyone who is pregnant.]
watch: ['You are pregnant, or get a bad headache or bruising.']
