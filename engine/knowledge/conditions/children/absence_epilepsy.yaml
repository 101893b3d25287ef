name: Childhood absence epilepsy
lay: Epilepsy with blank spells
aka: [absence seizures, petit mal epilepsy, absence epilepsy, juvenile absence epilepsy]
icd10: G40.A09
about: The child stops and stares for a few seconds, many times a day. Medicine usually controls it.
incidence: {1.5: 0, 4: 8, 7: 14, 12: 5, 19: 1, 35: 0}
female: 0.6
risks: {epilepsy_history: 6, family_seizures: 4}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [staring_spells, poor_concentration]
findings:
  0.98: [staring_spells]
  usual: [symptoms_recurrent, well_between_symptoms]
  common: [poor_concentration, automatisms]
  occasional: [muscle_twitching, memory_loss, seizure, muscle_twitching_eyelid]
  0.08: [inattention_since_childhood]
  rare: [involuntary_movements, repetitive_behaviour, unresponsive, confusion]
  against: [fever, fainting, headache, drowsy, seizure_tongue_bite]
urgency: soon
lasts: [2y, 8y]
care: [no_driving]
advice: [Film a spell to show the doctor., 'Stay close by near water, heights and roads.']
watch: ['A spell lasts minutes, or the whole body jerks.']
