name: Carotid artery stenosis
lay: A narrowed neck artery
aka: [carotid stenosis, carotid artery disease, carotid atherosclerosis]
icd10: I65.29
about: Fatty build-up narrows an artery to the brain. Brief loss of sight or strength warns of a stroke.
incidence: {35: 0, 55: 3, 78: 22}
female: 0.38
risks: {smoker: 3, hypertension: 2.5, high_cholesterol: 2.5, diabetes: 2, coronary_disease: 2.5,
    peripheral_artery_history: 4, previous_stroke: 3}
duration: [1h, 2mo]
choices: {onset: [sudden], severity: [mild, moderate]}
opens: [neuro_symptoms_resolved, vision_loss, one_sided_weakness, speech_difficulty]
findings:
  0.9: [arterial_bruit]
  usual: [neuro_symptoms_resolved, vision_loss, vision_loss_one_eye, vision_loss_temporary]
  common: [symptoms_recurrent, curtain_over_vision, vision_loss_sudden, one_sided_weakness, arm_weakness, vision_change]
  occasional: [one_sided_numbness, speech_difficulty, slurred_speech, face_droop, dizziness,
      high_blood_pressure_reading, grip_weakness, leg_weakness, numbness_arm, numbness_face, numbness_hands,
      numbness_leg, word_finding_difficulty, no_symptoms]
  rare: [tinnitus, tinnitus_pulsing, headache, clumsiness, blurred_vision, limb_weakness, numbness]
  against: [eye_pain, fever]
urgency: emergency
lasts: [1mo, 3mo]
resources: [labs, scan, specialist]
advice: [Do not drive yourself.]
watch: ['Your face droops, an arm goes weak or speech is slurred.']
