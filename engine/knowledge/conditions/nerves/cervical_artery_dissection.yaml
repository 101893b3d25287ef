name: Cervical artery dissection
lay: Tear in a neck artery
aka: [carotid artery dissection, vertebral artery dissection, carotid dissection]
icd10: I77.71
about: The lining of an artery in the neck has torn. It can lead to a stroke.
incidence: {5: 0.2, 22: 2, 44: 6, 72: 1.5}
female: 0.46
risks: {neck_manipulation: 40, connective_tissue_disorder: 10, migraine_history: 2, strenuous_exercise: 2,
    hypertension: 1.5}
duration: [2h, 10d]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [neck_pain, headache]
findings:
  0.9: [neck_injury, facial_pain_one_sided, tinnitus_pulsing, vision_loss_temporary, numbness_face, vision_loss]
  0.85: [headache, neck_pain_one_sided]
  usual: [neck_pain, headache_one_sided]
  common: [headache_severe, headache_back_of_head, headache_throbbing, unsteady_sudden, slurred_speech, injury_twisting]
  0.3: [droopy_eyelid, unequal_pupils, dizziness, vertigo, injury]
  occasional: [headache_around_eye, unsteady, nausea, one_sided_weakness, speech_difficulty, one_sided_numbness,
      neuro_symptoms_resolved, headache_thunderclap, facial_pain, tinnitus, neck_stiffness, neck_pain_worse_movement,
      neck_pain_front, headache_temple, injury_during_sport, injury_road_accident, blurred_vision]
  0.1: [double_vision, vomiting, difficulty_swallowing, vision_change, numbness, face_droop, limb_weakness,
      clumsiness, jaw_pain, eye_pain]
  rare: [hoarse_voice, taste_change]
  against: [fever]
urgency: ambulance
lasts: [3mo, 6mo]
resources: [labs, scan, specialist]
first_aid: stroke
advice: ['Keep still, and let no one massage or twist your neck.']
watch: ['Your face droops, or speech or strength changes.']
