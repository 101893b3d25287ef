name: Delirium tremens
lay: Severe alcohol withdrawal with confusion
aka: [DTs, alcohol withdrawal delirium, severe alcohol withdrawal]
icd10: F10.231
about: Stopping heavy drinking has caused confusion and shaking. It can kill without hospital care.
incidence: {16: 0, 25: 3, 45: 18, 65: 12, 85: 2}
female: 0.22
risks: {stopped_alcohol: 200, heavy_alcohol: 40, recent_hospital_stay: 2, recent_surgery: 2, liver_disease: 2}
duration: [4h, 3d]
choices: {onset: [hours, days], severity: [severe]}
opens: [confusion, hallucinations, tremor, agitation]
findings:
  0.93: [confusion]
  0.9: [paranoia]
  0.85: [tremor, agitation]
  usual: [hallucinations, seeing_things, sweating, fast_pulse, seizure_first]
  common: [confusion_fluctuating, fever, anxiety, insomnia, high_blood_pressure_reading, nausea, raised_liver_enzymes,
      tremor_on_action]
  occasional: [seizure, vomiting, palpitations, hearing_voices, headache, irritability, disorganised_behaviour,
      unsteady, large_pupils, fast_breathing, delusions, poor_concentration, memory_loss, getting_worse_quickly,
      high_fever, brisk_reflexes, on_edge]
  rare: [itching, drowsy]
urgency: ambulance
lasts: [3d, 10d]
resources: [labs, iv_fluids, injected_drugs, specialist]
advice: ['Stay with the person in a calm, well-lit room.']
watch: [They have a fit or are hard to wake.]
