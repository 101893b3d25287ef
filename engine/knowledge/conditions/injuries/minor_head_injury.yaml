name: Minor head injury
lay: Bump to the head
aka: [head bump, scalp contusion, minor head trauma, closed head injury]
icd10: S09.90XA
about: A knock that bruises the scalp without upsetting the brain. It usually settles in a few days.
incidence: {0: 2000, 1.5: 4000, 6: 1800, 16: 900, 40: 400, 70: 600, 88: 1800}
female: 0.45
requires: [head_injury]
duration: [15min, 2d]
choices: {onset: [sudden], severity: [mild]}
opens: [head_injury, headache, skin_lump]
findings:
  usual: [lightheaded]
  0.55: [injury_fall, headache, injury_direct_blow]
  common: [bruising, scalp_tenderness]
  0.3: [headache_forehead]
  occasional: [wound, injury_during_sport, headache_back_of_head, skin_lump_painful_red, skin_lump]
  0.1: [face_injury, dizziness, facial_pain, crying_excessively, headache_one_sided, headache_throbbing, no_symptoms]
  rare: [nausea, fatigue, neck_pain, vomiting, assault, injury_road_accident, face_swelling, bruising_around_eye]
  against: [head_injury_knocked_out, head_injury_amnesia, headache_severe, headache_progressive, confusion, unsteady,
      seizure, poor_concentration, photophobia, vomiting_persistent]
varies:
  - when: age < 8y
    findings:
      0.85: [well_between_symptoms]
      usual: [injury_fall]
      occasional: [irritable_child, headache]
urgency: self_care
raises:
  - {when: {any: [anticoagulant, bleeding_disorder, vomiting, drowsy]}, to: emergency}
  - {when: {any: [age < 1y, age >= 65y, antiplatelet, recent_binge_drinking]}, to: today}
lasts: [1d, 1w]
care: [rest]
advice:
  - Hold something cold, wrapped in a cloth, on the bump for ten minutes.
  - Have an adult stay with you for the next day.
  - Avoid alcohol and rough play.
watch:
  - You vomit, or the headache gets worse.
  - You become sleepy, confused, unsteady or weak.
  - You have a fit, or fluid comes from the nose or ear.
