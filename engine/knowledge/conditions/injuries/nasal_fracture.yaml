name: Nasal fracture
lay: Broken nose
aka: [fractured nose, nasal bone fracture, broken nasal bone]
icd10: S02.2XXA
about: A blow has cracked the bone in the nose. Most heal alone, but a bent nose may need setting within two weeks.
incidence: {0: 5, 8: 60, 20: 190, 45: 45, 85: 90}
female: 0.3
risks: {recent_binge_drinking: 2}
requires: [injury]
duration: [20min, 4d]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [injury, nosebleed, facial_pain, nose_injury, nose_misshapen]
findings:
  always: [nose_injury]
  usual: [nosebleed, facial_pain, face_swelling, bruising, bony_tenderness, injury_direct_blow, face_injury,
      xray_fracture, nose_misshapen]
  common: [blocked_nose, injury_during_sport, bruising_around_eye]
  occasional: [eyelid_swelling, headache, wound, assault, injury_fall, pop_at_onset, blocked_nose_one_side,
      watery_eyes, head_injury, mouth_breathing, facial_pain_cheeks_forehead]
  rare: [smell_loss, dizziness, limb_deformity, injury_road_accident, nosebleed_down_throat, runny_nose]
  against: [fever]
urgency: today
raises:
  - {when: {any: [clear_fluid_nose_or_ear, double_vision, vomiting]}, to: emergency}
lasts: [2w, 4w]
resources: [ecg_xray]
care: [pain_relief]
first_aid: nosebleed
advice: ['Hold a wrapped cold pack on it, and do not try to straighten it.']
watch: ['Bleeding will not stop, or clear fluid drips out.', A purple swelling blocks the inside of the nose.]
