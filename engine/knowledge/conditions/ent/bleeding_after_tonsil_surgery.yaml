name: Post-tonsillectomy haemorrhage
lay: Bleeding after a tonsil operation
aka: [post-tonsillectomy bleed, secondary tonsillar haemorrhage]
icd10: J95.830
about: The place where the tonsils were can bleed, most often a week later. A small bleed can warn of a large one.
incidence: {0: 0.2, 5: 15, 20: 14, 40: 2, 70: 0.2}
risks: {bleeding_disorder: 4, anticoagulant: 3}
requires: [throat_surgery]
duration: [10min, 1d]
choices: {onset: [sudden], severity: [moderate, mild, severe]}
opens: [bleeding_after_throat_surgery, coughing_blood, vomiting_blood]
findings:
  always: [bleeding_after_throat_surgery]
  usual: [sore_throat]
  common: [coughing_blood, painful_swallowing, ear_pain]
  occasional: [vomiting, vomiting_blood, nausea, bad_breath, fever, pallor, fast_pulse]
  rare: [dizziness, fainting, black_stool, nosebleed]
urgency: emergency
raises:
  - {when: {any: [vomiting_blood, fainting, breathlessness]}, to: ambulance}
lasts: [1d, 1w]
resources: [labs, iv_fluids, specialist]
advice: ['Sit up, lean forward and spit the blood out.', Do not eat or drink.]
watch: ['The bleeding does not stop, or you feel faint.']
