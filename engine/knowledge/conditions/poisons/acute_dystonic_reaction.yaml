name: Acute dystonic reaction
lay: Muscle spasm caused by a medicine
aka: [drug-induced dystonia, oculogyric crisis, acute dystonia, extrapyramidal reaction]
icd10: G24.02
about: Some sickness or mental health medicines make the neck, jaw or eyes lock in spasm. An injection ends it quickly.
incidence: {0: 0.5, 12: 6, 22: 14, 45: 5, 85: 1}
female: 0.45
risks: {antipsychotic_use: 50, antisickness_medicine: 60, new_medicine: 12, stimulant_use: 3,
    bipolar_or_psychosis_history: 4}
duration: [20min, 1d]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [muscle_spasms, neck_twisted, eyes_forced_upward, jaw_stiffness, involuntary_movements]
findings:
  0.9: [slurred_speech]
  0.88: [muscle_spasms]
  usual: [neck_twisted, involuntary_movements, muscle_stiffness]
  common: [eyes_forced_upward, jaw_stiffness, neck_pain, neck_stiffness, anxiety]
  occasional: [difficulty_swallowing, drooling, jaw_pain, cannot_open_mouth, muscle_twitching, agitation,
      speech_difficulty, facial_pain, neck_pain_one_sided, sweating, fast_pulse]
  rare: [breathlessness, stridor, back_pain, tremor, vision_change, muscle_cramps, tongue_swelling, hand_foot_spasm]
  against: [fever, confusion, drowsy]
urgency: emergency
raises:
  - {when: {any: [breathlessness, difficulty_swallowing]}, to: ambulance}
lasts: [1h, 2d]
resources: [injected_drugs]
care: [no_driving]
advice: [Get seen before the next dose is due., Take the packet with you.]
watch: [It gets hard to breathe or swallow.]
