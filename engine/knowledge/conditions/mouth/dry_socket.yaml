name: Alveolar osteitis
lay: Dry socket
aka: [fibrinolytic alveolitis, post-extraction alveolitis, alveolitis of the jaw]
icd10: M27.3
about: The clot has come out of the hole left by a pulled tooth. The bare bone aches badly.
incidence: {10: 0, 22: 130, 45: 70, 80: 40}
female: 0.6
risks: {recent_dental_work: 30, smoker: 3, oestrogen_use: 2, tooth_taken_out: 30}
duration: [1d, 5d]
choices: {onset: [days, hours], severity: [severe, moderate]}
opens: [toothache, jaw_pain, gum_pain, mouth_pain]
findings:
  usual: [toothache, jaw_pain, toothache_throbbing]
  0.6: [gum_pain, mouth_pain, bad_breath]
  common: [taste_change, ear_pain, headache_one_sided]
  0.3: [facial_pain, facial_pain_one_sided, insomnia]
  occasional: [headache, jaw_pain_on_chewing]
  0.1: [gum_swelling, jaw_stiffness]
  rare: [gum_bleeding, malaise, neck_pain, swollen_glands]
  against: [fever, face_swelling]
urgency: today
service: dental
lasts: [5d, 2w]
care: [pain_relief]
advice: [Ring your dentist for a dressing., Do not smoke or use a straw.]
watch: [Your face swells or you get a fever.]
