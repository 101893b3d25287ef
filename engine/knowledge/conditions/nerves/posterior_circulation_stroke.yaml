name: Posterior circulation stroke
lay: Stroke at the back of the brain
aka: [cerebellar stroke, brainstem stroke, vertebrobasilar stroke, lateral medullary syndrome, Wallenberg syndrome]
icd10: I63.549
about: Blood flow to the brain's balance centres is blocked. It can look like an ear problem.
incidence: {10: 0.3, 32: 4, 50: 25, 70: 120, 88: 300}
female: 0.42
risks: {hypertension: 2.5, diabetes: 2, smoker: 2, atrial_fibrillation_history: 4, previous_stroke: 3,
    high_cholesterol: 1.5, neck_manipulation: 4, coronary_disease: 1.5}
duration: [30min, 2d]
choices: {onset: [sudden], severity: [severe]}
opens: [dizziness, vertigo, unsteady, double_vision, vomiting]
findings:
  0.9: [slurred_speech, numbness_face, cannot_stand, vision_loss_side]
  0.85: [unsteady, unsteady_sudden, dizziness]
  usual: [vertigo, vertigo_constant, injury_fall]
  0.6: [nausea, nystagmus]
  common: [vomiting, speech_difficulty, clumsiness, vision_change, double_vision, headache_back_of_head]
  0.3: [headache, difficulty_swallowing, high_blood_pressure_reading, numbness]
  occasional: [one_sided_weakness, one_sided_numbness, hoarse_voice, face_droop, blurred_vision, general_weakness,
      vision_loss, vertigo_on_head_movement, limb_weakness, headache_severe]
  0.08: [hiccups, droopy_eyelid, drowsy, neck_pain]
  rare: [recurrent_falls, hearing_loss, tinnitus, confusion, unequal_pupils, injury]
  against: [vertigo_brief, dix_hallpike_positive]
urgency: ambulance
lasts: [1mo, 1y]
resources: [labs, ecg_xray, scan, specialist]
first_aid: stroke
advice: [Note when it began., 'Do not eat, drink or try to walk.']
watch: [They become drowsy or stop responding.]
