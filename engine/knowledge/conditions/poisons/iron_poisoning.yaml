name: Iron poisoning
lay: Iron overdose
aka: [iron overdose, iron toxicity, ferrous sulphate poisoning]
icd10: T45.4X1A
about: Too much iron burns the gut and can then harm the liver and heart. The person may seem better for some hours in between.
incidence: {0: 3, 2: 25, 7: 1, 17: 8, 30: 4, 60: 0.5}
female: 0.65
risks: {iron_tablets: 10, previous_self_harm: 4}
requires: [overdose]
duration: [20min, 12h]
choices: {onset: [hours, sudden], severity: [mild, moderate, severe]}
opens: [overdose, vomiting, abdominal_pain]
findings:
  always: [overdose_iron]
  0.6: [vomiting, nausea, abdominal_pain]
  common: [diarrhoea, malaise, fast_pulse]
  occasional: [black_stool, drowsy, pallor, suicide_attempt, suicidal_thoughts, low_mood, metabolic_acidosis]
  0.1: [vomiting_blood, no_symptoms, blood_in_stool, fast_breathing, low_blood_pressure_reading]
  rare: [jaundice, confusion, seizure, raised_liver_enzymes, swallowed_poison]
varies:
  - when: age < 10y
    findings:
      against: [low_mood, suicide_attempt, suicidal_thoughts]
urgency: emergency
raises:
  - {when: {any: [drowsy, vomiting_blood, black_stool]}, to: ambulance}
service: poisons
lasts: [1d, 2w]
resources: [labs, ecg_xray, iv_fluids, specialist]
first_aid: poisoning
advice: ['Go now even if you feel well, and take the packets with you.', Do not make yourself sick.]
watch: ['You become sleepy or pale, or there is blood in vomit or poo.']
