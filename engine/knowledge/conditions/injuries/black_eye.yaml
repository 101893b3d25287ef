name: Periorbital contusion
lay: Black eye
aka: [periorbital haematoma, periorbital ecchymosis, bruised eye, eyelid contusion]
icd10: S00.10XA
about: A knock has bruised the skin around the eye. It changes colour and fades in about two weeks.
incidence: {0: 40, 4: 250, 20: 250, 50: 70, 85: 160}
female: 0.35
risks: {anticoagulant: 2, recent_binge_drinking: 2}
requires: [injury]
duration: [1h, 4d]
choices: {onset: [sudden, hours], severity: [mild, moderate]}
opens: [eyelid_swelling, bruising, injury, face_injury, facial_pain]
findings:
  always: [bruising, bruising_around_eye]
  0.9: [eyelid_swelling, red_eye_one]
  usual: [face_injury, injury_direct_blow]
  common: [facial_pain, face_swelling, face_swelling_one_side, injury_during_sport, facial_pain_one_sided,
      headache_around_eye, red_eye_bright_patch]
  0.3: [eye_injury]
  occasional: [eye_pain, headache, head_injury, injury_fall, assault, watery_eyes, facial_pain_cheeks_forehead,
      bony_tenderness, skin_lump]
  0.12: [red_eye]
  rare: [wound, nosebleed, nose_injury, injury_road_accident]
  against: [vision_change, fever, vomiting]
urgency: self_care
raises:
  - {when: {any: [vision_change, eye_pain_on_movement, unequal_pupils, vomiting]}, to: emergency}
  - {when: {any: [anticoagulant, numbness_face]}, to: today}
lasts: [1w, 3w]
care: [pain_relief]
advice: [Hold a wrapped cold pack near the eye for ten minutes at a time., Do not press on the eye.]
watch: [Your sight changes or you see double., You are sick or get a bad headache.]
