name: Dental trauma
lay: Broken or knocked tooth
aka: [fractured tooth, chipped tooth, tooth avulsion, cracked tooth]
icd10: S02.5XXA
about: A tooth has been chipped, cracked, loosened or knocked out.
incidence: {0: 20, 2: 500, 10: 550, 25: 280, 80: 160}
female: 0.4
duration: [20min, 4d]
choices: {onset: [sudden], severity: [moderate, mild]}
opens: [broken_tooth, injury, toothache, tooth_knocked_out, loose_tooth]
findings:
  usual: [broken_tooth, injury, toothache, face_injury]
  0.6: [injury_direct_blow, toothache_on_biting]
  common: [toothache_hot_cold, gum_bleeding, mouth_pain]
  0.3: [injury_fall, injury_during_sport, lip_swelling, loose_tooth]
  occasional: [tooth_knocked_out, wound, gum_pain]
  0.1: [jaw_pain, bruising, face_swelling, gum_swelling, assault, bite_changed, facial_pain, head_injury, nosebleed]
  against: [fever]
urgency: today
service: dental
lasts: [1d, 4w]
care: [pain_relief]
first_aid: tooth
advice: [Keep any pieces in milk and ring a dentist., Never put a baby tooth back in.]
watch: ['The teeth no longer meet properly, or bleeding will not stop.']
