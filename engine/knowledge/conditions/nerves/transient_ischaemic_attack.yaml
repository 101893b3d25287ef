name: Transient ischaemic attack
lay: Mini-stroke (TIA)
aka: [TIA, transient ischemic attack, mini stroke]
icd10: G45.9
about: Blood flow to part of the brain stopped for a short time. It is a warning that a full stroke may follow soon.
incidence: {12: 0, 25: 2, 45: 30, 60: 130, 75: 400, 88: 700}
risks: {hypertension: 2.2, atrial_fibrillation_history: 3.5, previous_stroke: 5, diabetes: 1.7, smoker: 1.8,
    high_cholesterol: 1.4, coronary_disease: 1.6, peripheral_artery_history: 2, obesity: 1.2, family_stroke: 1.3}
duration: [10min, 2w]
choices: {onset: [sudden], severity: [moderate, mild]}
opens: [neuro_symptoms_resolved, one_sided_weakness, speech_difficulty, face_droop, vision_change, one_sided_numbness,
    limb_weakness, vision_loss]
findings:
  0.93: [neuro_symptoms_resolved]
  usual: [arm_weakness, vision_loss_temporary, vertigo]
  0.65: [slurred_speech, vision_loss, vision_loss_sudden, vision_loss_one_eye]
  0.5: [one_sided_weakness, speech_difficulty, word_finding_difficulty, high_blood_pressure_reading]
  common: [curtain_over_vision]
  0.35: [limb_weakness, leg_weakness, grip_weakness, face_droop, one_sided_numbness, numbness, numbness_arm,
      numbness_face]
  0.3: [vision_change]
  occasional: [double_vision, clumsiness, unsteady, unsteady_sudden, dizziness, numbness_hands, numbness_leg,
      blurred_vision, symptoms_recurrent, arterial_bruit]
  0.12: [headache, confusion, irregular_pulse, ecg_atrial_fibrillation]
  rare: [tinnitus, tinnitus_pulsing]
  against: [face_droop_includes_forehead, fever]
urgency: emergency
lasts: [5min, 1d]
resources: [labs, ecg_xray, scan, specialist]
care: [no_driving]
first_aid: stroke
advice: ['Get checked now, even if you feel back to normal.', Note when it began and how long it lasted.]
watch: ['Face droop, weakness or trouble speaking is still there or comes back. Call an ambulance.']
