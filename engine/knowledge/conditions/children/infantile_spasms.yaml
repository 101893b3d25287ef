name: Infantile spasms
lay: Clusters of jerks in a baby
aka: [West syndrome, epileptic spasms, salaam attacks, infantile epileptic spasms syndrome]
icd10: G40.822
about: A baby has runs of brief jerks, often on waking. It is a rare epilepsy that needs quick treatment.
incidence: {0: 4, 0.3: 35, 0.5: 55, 0.9: 18, 1.6: 2, 3: 0}
female: 0.42
risks: {born_premature: 2, difficult_birth: 3}
duration: [3d, 6w]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [muscle_spasms, seizure, involuntary_movements, loss_of_skills, spasm_clusters_baby]
findings:
  0.9: [spasm_clusters_baby]
  usual: [muscle_spasms, symptoms_recurrent]
  common: [involuntary_movements, seizure, developmental_delay, loss_of_skills, irritable_child, muscle_twitching,
      crying_excessively, drawing_up_legs, seizure_repeated]
  occasional: [muscle_stiffness, staring_spells, less_responsive_child, poor_feeding, automatisms, poor_growth]
  0.08: [floppy, arching_with_feeds]
  rare: [pale_patches, drowsy]
  against: [fever, vomiting]
urgency: emergency
lasts: ongoing
resources: [scan, specialist]
advice: [Film the jerks to show the doctor.]
watch: [The baby turns blue or does not wake.]
