name: Caustic ingestion
lay: Swallowed a chemical that burns
aka: [corrosive poisoning, alkali ingestion, acid ingestion, corrosive oesophagitis]
icd10: T54.91XA
about: A strong cleaner or acid can burn the mouth, throat and food pipe. The mouth may look normal at first.
incidence: {0: 8, 2: 50, 6: 4, 25: 4, 85: 3}
risks: {previous_self_harm: 4}
requires: [swallowed_poison]
duration: [5min, 6h]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [swallowed_poison, mouth_pain, drooling]
findings:
  0.92: [swallowed_corrosive]
  0.9: [burn_chemical]
  usual: [mouth_pain, drooling, painful_swallowing, abdominal_pain_upper_middle, abdominal_pain_burning]
  common: [sore_throat, vomiting, difficulty_swallowing]
  occasional: [chest_pain, chest_pain_burning, abdominal_pain, lip_swelling, mouth_ulcers, white_patches_mouth, cough,
      hoarse_voice, nausea, crying_excessively, mouth_burning, chemical_exposure, poor_feeding, irritable_child,
      sore_throat_severe, drooling_cannot_swallow_saliva, sore_tongue, fast_pulse]
  rare: [stridor, vomiting_blood, breathlessness, suicide_attempt, burn, tongue_swelling, wheeze]
urgency: emergency
raises:
  - {when: {any: [drooling, hoarse_voice, breathlessness, chest_pain]}, to: ambulance}
service: poisons
lasts: [3d, 6w]
resources: [labs, ecg_xray, specialist, procedure]
first_aid: poisoning
advice: [Spit out what is left and rinse the mouth., Do not try to cancel it out with anything.]
watch: [Breathing gets noisy or hard.]
