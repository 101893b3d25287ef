name: Mandibular fracture
lay: Broken jaw
aka: [jaw fracture, fractured mandible, fractured jaw]
icd10: S02.609A
about: A blow or fall has broken the jaw bone. The teeth may no longer meet as they did.
incidence: {1: 1, 10: 6, 23: 50, 50: 12, 85: 10}
female: 0.2
risks: {recent_binge_drinking: 3}
requires: [injury]
duration: [20min, 2d]
choices: {onset: [sudden], severity: [severe]}
opens: [jaw_pain, injury, facial_pain, face_injury]
findings:
  always: [jaw_pain, face_injury, xray_fracture]
  0.9: [numbness_face]
  usual: [jaw_stiffness, face_swelling, face_swelling_one_side, bony_tenderness, injury_direct_blow, facial_pain,
      bite_changed, jaw_pain_on_chewing]
  common: [bruising, cannot_open_mouth, assault, gum_bleeding, mouth_pain]
  occasional: [broken_tooth, toothache, drooling, wound, injury_fall, injury_during_sport, ear_pain, head_injury,
      jaw_clicking, headache, loose_tooth, numbness, facial_pain_one_sided, numbness_around_mouth, pop_at_onset]
  rare: [tooth_knocked_out, difficulty_swallowing, injury_road_accident, lip_swelling, neck_pain, mouth_breathing]
  against: [fever]
urgency: emergency
lasts: [6w, 3mo]
resources: [ecg_xray, scan, specialist]
care: [pain_relief]
advice: ['Support the jaw gently with your hand, and do not eat.']
watch: [It gets hard to breathe or swallow.]
