name: Temporomandibular disorder
lay: Jaw joint pain
aka: [temporomandibular joint dysfunction, tmj disorder, tmj syndrome, tmd]
icd10: M26.609
about: The jaw joint and its muscles are strained. They may ache, click or feel stiff.
incidence: {5: 0, 15: 350, 30: 700, 55: 380, 85: 100}
female: 0.72
risks: {recent_stress: 2.5, anxiety_history: 1.8, recent_dental_work: 1.6, arthritis_history: 1.6}
duration: [1w, 2y]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [jaw_pain, jaw_clicking, jaw_stiffness, ear_pain, facial_pain]
findings:
  0.9: [jaw_pain]
  usual: [jaw_pain_on_chewing, jaw_clicking, facial_pain_one_sided, headache_temple]
  common: [jaw_stiffness, ear_pain, headache, teeth_grinding, headache_one_sided, headache_recurrent]
  0.3: [facial_pain, symptoms_recurrent, symptoms_worse_with_stress]
  occasional: [neck_pain, ear_fullness, injury]
  0.1: [tinnitus, toothache, insomnia, bite_changed, anxiety, ear_popping, pain_worse_with_use]
  rare: [dizziness, cannot_open_mouth, face_injury]
  against: [fever, face_swelling, scalp_tenderness, vision_change, ear_discharge]
urgency: self_care
raises:
  - {when: {any: [duration >= 3w, severity = severe, age >= 50y, bite_changed]}, to: soon}
service: dental
lasts: [3w, 6mo]
care: [pain_relief]
advice: ['Eat soft food, and avoid gum and wide yawns.']
watch: ['The jaw locks, or you get a tender scalp or sight changes.']
