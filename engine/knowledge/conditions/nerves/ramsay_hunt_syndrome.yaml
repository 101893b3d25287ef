name: Ramsay Hunt syndrome
lay: Shingles of the ear with a weak face
aka: [herpes zoster oticus, geniculate herpes, Ramsay Hunt syndrome type 2]
icd10: B02.21
about: Shingles has affected the nerve to the face. Treatment works best within three days.
incidence: {3: 0.3, 25: 2.5, 55: 7, 80: 13}
risks: {weak_immunity: 4, diabetes: 1.5}
duration: [1d, 8d]
choices: {onset: [days, hours], severity: [severe, moderate]}
opens: [face_droop, ear_pain, ear_blisters]
findings:
  0.95: [face_droop, face_droop_includes_forehead]
  0.9: [vertigo, facial_pain_one_sided, slurred_speech]
  0.88: [ear_pain, ear_blisters]
  usual: [cannot_close_eye, rash_blisters, numbness_face]
  common: [rash, hearing_loss, hearing_loss_one_side, tinnitus, taste_change, rash_painful, ear_pain_severe,
      dizziness, rash_blisters_clustered, rash_red]
  occasional: [dry_eyes, drooling, phonophobia, nausea, headache, malaise, mouth_ulcers, fever, rash_face,
      outer_ear_swelling, facial_pain, watery_eyes, unsteady, nystagmus, numbness]
  0.1: [vomiting, speech_difficulty]
  against: [one_sided_weakness]
urgency: today
lasts: [3w, 6mo]
care: [pain_relief]
advice: [Protect the eye if it will not close., Keep away from babies and pregnant people.]
watch: ['An arm or leg is weak, or the eye hurts.']
