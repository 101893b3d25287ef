name: Bell's palsy
lay: Bell's palsy (face nerve weakness)
aka: [bells palsy, idiopathic facial palsy, idiopathic facial nerve paralysis]
icd10: G51.0
about: The nerve to one side of the face is swollen, so that side goes weak. Most people recover, and early treatment helps.
incidence: {0: 2, 8: 7, 20: 22, 45: 32, 70: 42}
risks: {diabetes: 2, pregnant: 2.5, postpartum: 2.5, recent_cold: 2, hypertension: 1.3, cold_sore_history: 1.5,
    recent_stress: 1.3}
duration: [3h, 3d]
choices: {onset: [hours, days, sudden], severity: [moderate, mild]}
opens: [face_droop, cannot_close_eye]
findings:
  0.99: [face_droop]
  0.95: [numbness_face, facial_pain_one_sided]
  0.93: [face_droop_includes_forehead]
  0.9: [slurred_speech]
  0.85: [blurred_vision]
  usual: [cannot_close_eye]
  common: [drooling, ear_pain]
  0.33: [taste_change, dry_eyes, watery_eyes, numbness]
  occasional: [phonophobia, facial_pain, droopy_eyelid, gritty_eye]
  0.12: [speech_difficulty, headache, jaw_pain, dry_mouth]
  0.1: [vision_change, tinnitus, eye_pain, difficulty_swallowing]
  rare: [red_eye, muscle_twitching]
  against: [one_sided_weakness, limb_weakness, word_finding_difficulty, ear_blisters, one_sided_numbness,
      double_vision, unsteady, fever]
urgency: today
lasts: [3w, 6mo]
advice:
  - A new face droop must be treated as a stroke until a clinician has checked it.
  - If the eye will not close, protect it and ask a pharmacist about eye drops.
watch:
  - An arm or leg goes weak, or speech becomes hard.
  - The eye turns red or painful, or blisters appear around the ear.
