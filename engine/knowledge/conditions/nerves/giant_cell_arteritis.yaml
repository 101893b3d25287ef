name: Giant cell arteritis
lay: Inflamed arteries in the temples
aka: [temporal arteritis, GCA, cranial arteritis]
icd10: M31.6
about: Arteries at the side of the head are inflamed. Without quick treatment it can cause lasting loss of sight.
incidence: {45: 0, 52: 3, 62: 14, 72: 42, 82: 52}
female: 0.7
risks: {autoimmune_history: 2}
duration: [3d, 2mo]
choices: {onset: [days, gradual], severity: [moderate, severe]}
opens: [headache, scalp_tenderness, jaw_claudication, vision_change]
findings:
  0.96: [raised_crp_or_esr]
  0.87: [headache]
  usual: [headache_temple, jaw_pain_on_chewing]
  0.7: [vision_loss_one_eye, vision_loss_sudden, morning_stiffness_long, night_sweats]
  0.6: [headache_one_sided, fatigue]
  0.5: [scalp_tenderness]
  common: [malaise, shoulder_hip_girdle_ache, headache_severe, headache_throbbing, low_haemoglobin, blurred_vision,
      vision_loss]
  0.4: [vision_loss_temporary, jaw_claudication]
  0.35: [jaw_pain, vision_change, weight_loss, appetite_loss, fever, headache_progressive]
  0.3: [vertigo]
  occasional: [body_aches, shoulder_pain, joint_stiffness, sweating, neck_pain, double_vision, facial_pain,
      headache_both_sides, headache_forehead, headache_back_of_head, headache_most_days, headache_around_eye,
      curtain_over_vision]
  0.1: [hip_pain, muscle_stiffness, shoulder_stiffness, dizziness, neck_stiffness, general_weakness, joint_pain, cough]
  rare: [sore_tongue, sore_throat, low_mood, arterial_bruit, ear_pain, toothache, hearing_loss, arm_pain]
  against: [headache_recurrent]
urgency: today
raises:
  - {when: {any: [vision_change, speech_difficulty]}, to: emergency}
lasts: [1y, 2y]
resources: [labs, scan, specialist]
advice:
  - Treatment should start the same day, so do not wait to see if it settles.
  - Tell the clinician about any jaw ache, sore scalp or change in sight.
watch: ['Your sight blurs, doubles or goes, even for a moment.', You get weakness or trouble speaking.]
