name: Coccydynia
lay: Sore tailbone
aka: [coccygodynia, coccyx pain, bruised coccyx, tailbone injury]
icd10: M53.3
about: The tailbone is bruised or strained. It hurts most when you sit or stand up.
incidence: {5: 0, 15: 80, 38: 150, 80: 70}
female: 0.78
risks: {postpartum: 6, obesity: 2, long_journey: 1.5}
duration: [3d, 6mo]
choices: {onset: [sudden, gradual], severity: [moderate]}
opens: [tailbone_pain, buttock_pain]
findings:
  always: [tailbone_pain]
  0.9: [back_pain_lower, anal_pain_on_passing_stool, buttock_pain_worse_sitting]
  usual: [back_pain_worse_sitting]
  common: [injury, injury_fall, buttock_pain, bony_tenderness]
  0.3: [back_pain]
  occasional: [back_pain_spine_tender, pain_worse_with_use]
  0.12: [bruising, back_injury, anal_pain]
  rare: [painful_sex, insomnia]
  against: [fever, buttock_cleft_swelling]
urgency: self_care
raises:
  - {when: duration >= 6w, to: soon}
lasts: [3w, 3mo]
care: [pain_relief, anti_inflammatory]
advice: [Sit on a wedge cushion and lean forward., See a doctor if it lasts over a few weeks.]
watch: ['There is a lump, pus or fever.', You go numb between the legs.]
