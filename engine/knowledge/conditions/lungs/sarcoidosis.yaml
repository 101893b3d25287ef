name: Sarcoidosis
lay: Sarcoid
aka: [pulmonary sarcoidosis, Lofgren syndrome, Besnier-Boeck disease]
icd10: D86.9
about: Tiny patches of swelling form in the lungs, glands, skin or eyes. It often settles with time.
incidence: {5: 0.1, 20: 6, 40: 18, 60: 13, 85: 4}
female: 0.56
risks: {family_autoimmune: 1.5, blood_disorder_ancestry: 2}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [cough, breathlessness, fatigue, rash, joint_pain, swollen_glands]
findings:
  usual: [cough, cough_dry, cough_over_3_weeks, fatigue, breathlessness_on_exertion, rash_tender_nodules, rash_legs,
      xray_hilar_nodes, ankle_swelling, leg_swelling_both, rash_painful, rash_red]
  common: [breathlessness, rash, joint_pain, ankle_pain, joint_pain_several, swollen_glands, raised_crp_or_esr,
      shin_pain, rash_bumps, red_eye_one]
  occasional: [fever, weight_loss, sweating, night_sweats, chest_pain, red_eye, eye_pain, vision_change,
      blurred_vision, photophobia, joint_swelling, high_calcium, malaise, rash_face, swollen_glands_neck,
      breathlessness_progressive, wheeze, xray_interstitial, chest_tightness, reduced_exercise_tolerance,
      swollen_glands_persistent, swollen_glands_widespread, leg_swelling, appetite_loss]
  0.12: [leg_pain, skin_lump]
  0.07: [neck_lump, headache, knee_pain, abdominal_pain, floaters, dizziness]
  rare: [salivary_swelling, palpitations, dry_eyes, thirst, body_aches, hepatomegaly, splenomegaly, polyuria, numbness]
  0.03: [fainting, flank_pain]
urgency: soon
raises:
  - {when: {any: [eye_pain, palpitations]}, to: today}
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Avoid smoke and dust. Ask before taking vitamin D or calcium.]
watch: ['You get a painful eye, faint, or have a racing heart.']
