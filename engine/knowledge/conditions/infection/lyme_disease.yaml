name: Lyme disease
lay: Lyme disease
aka: [Lyme, Lyme borreliosis, erythema migrans, early Lyme disease]
icd10: A69.20
about: An infection spread by ticks. It often starts with a round rash that slowly grows, and antibiotics usually cure it.
incidence: {0: 5, 7: 60, 22: 30, 60: 65, 85: 30}
risks: {outdoor_exposure: 10, animal_contact: 1.5}
duration: [2d, 6w]
choices: {onset: [days, gradual], severity: [mild, moderate]}
opens: [rash, tick_bite, fatigue, fever, joint_pain]
findings:
  0.85: [rash, rash_red]
  usual: [rash_expanding_bullseye, rash_spreading, face_droop_includes_forehead]
  0.55: [fatigue, tick_bite, rash_flat]
  common: [headache, body_aches, malaise, rash_ring, rash_target, joint_pain]
  0.3: [fever, chills, rash_legs, rash_trunk, joint_pain_several, rash_itchy]
  occasional: [neck_stiffness, swollen_glands, rash_arms, rash_hot_swollen_area, joint_pain_migrating, insect_bite,
      appetite_loss, neck_pain, itching]
  0.1: [knee_pain, dizziness, nausea, poor_concentration, sweating, rash_painful, general_weakness, back_pain,
      burning_nerve_pain, sore_throat, rash_groin_folds]
  rare: [face_droop, knee_swelling, joint_swelling, numbness, palpitations, red_eye, chest_pain, memory_loss,
      shoulder_pain, hip_pain, limp, photophobia, rash_creases, limb_weakness]
  0.02: [slow_pulse, fainting]
  against: [rash_scaly, cough, runny_nose]
urgency: soon
raises:
  - {when: {any: [fever, rash_expanding_bullseye]}, to: today}
  - {when: {any: [palpitations, fainting, slow_pulse]}, to: emergency}
lasts: [2w, 6w]
advice:
  - Take a photo of the rash and draw round its edge.
  - If a tick is still there, grip it close to the skin with fine tweezers and pull straight up.
watch:
  - One side of your face droops.
  - You faint, or your heartbeat is slow or uneven.
  - You get a bad headache with a stiff neck.
