name: Trigeminal neuralgia
lay: Shock-like nerve pain in the face
aka: [tic douloureux, facial neuralgia, trifacial neuralgia]
icd10: G50.0
about: A nerve in the face fires brief, severe jolts of pain. Touch, chewing or a breeze can set them off.
incidence: {12: 0, 30: 8, 55: 40, 78: 80}
female: 0.65
risks: {multiple_sclerosis_history: 15, hypertension: 1.4}
duration: [4d, 2y]
choices: {onset: [sudden], severity: [severe]}
opens: [facial_pain, jaw_pain, toothache]
findings:
  always: [facial_pain]
  0.93: [facial_pain_one_sided, facial_pain_electric]
  0.9: [headache_stabbing]
  0.88: [facial_pain_triggered_by_touch]
  usual: [headache_one_sided]
  common: [jaw_pain, jaw_pain_on_chewing, symptoms_recurrent, facial_pain_cheeks_forehead, pain_from_light_touch,
      toothache_hot_cold]
  occasional: [toothache, burning_nerve_pain, gum_pain, anxiety]
  0.1: [mouth_pain, insomnia]
  0.08: [weight_loss, muscle_twitching, ear_pain, low_mood, watery_eyes, headache]
  against: [fever, face_swelling, rash, numbness, blocked_nose]
urgency: soon
lasts: ongoing
advice: ['Avoid cold wind, and eat soft food.', A doctor can prescribe medicine for nerve pain.]
watch: [You cannot eat or drink., Your face goes numb or weak.]
