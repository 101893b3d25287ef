name: Serotonin syndrome
lay: Reaction to too much serotonin medicine
aka: [serotonin toxicity, serotonergic syndrome, SSRI toxicity]
icd10: T43.225A
about: Some medicines, alone or mixed, overexcite the nerves. It often starts within a day of a new one or a higher dose.
incidence: {5: 0, 18: 6, 45: 7, 85: 6}
female: 0.6
risks: {antidepressant_use: 60, new_medicine: 10, opioid_use: 3, stimulant_use: 4, herbal_supplement_use: 2,
    lithium: 2, depression_history: 2, novel_drug_use: 3}
duration: [2h, 2d]
choices: {onset: [hours], severity: [severe, moderate]}
opens: [agitation, tremor, confusion, fever, muscle_twitching, sweating]
findings:
  usual: [agitation, tremor, sweating, fast_pulse, muscle_twitching, clonus, brisk_reflexes]
  0.7: [overdose_antidepressant]
  common: [confusion, fever, large_pupils, diarrhoea, anxiety, muscle_stiffness, palpitations, chills,
      high_blood_pressure_reading, nausea]
  occasional: [muscle_spasms, involuntary_movements, facial_flushing, vomiting, headache, insomnia, high_fever,
      excessive_sweating, dizziness, overdose, rigors, irritability, malaise, fast_breathing, on_edge]
  rare: [seizure, hallucinations, unsteady, raised_ck, abdominal_pain, dry_mouth, drowsy, vision_change]
urgency: emergency
raises:
  - {when: {any: [high_fever, confusion]}, to: ambulance}
lasts: [1d, 4d]
resources: [labs, ecg_xray, iv_fluids, injected_drugs]
advice: [Get seen before the next dose is due., Take all your medicines with you.]
watch: ['You get very hot, stiff or muddled.']
