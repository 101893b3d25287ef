name: Alcohol withdrawal
lay: Alcohol withdrawal
aka: [alcohol withdrawal syndrome]
icd10: F10.239
about: The body reacts when regular heavy drinking stops or drops. It can cause fits, so it needs medical care.
incidence: {12: 0, 20: 30, 35: 160, 50: 200, 68: 80, 85: 15}
female: 0.28
risks: {heavy_alcohol: 60, stopped_alcohol: 200, liver_disease: 2, recent_hospital_stay: 1.5, recent_binge_drinking: 2}
duration: [6h, 3d]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [tremor, sweating, anxiety, agitation, seizure]
findings:
  0.9: [tremor]
  usual: [sweating, anxiety, insomnia, tremor_on_action, fast_pulse, seeing_things, seizure_first]
  0.6: [nausea, agitation, craving_substance, cannot_cut_down, raised_liver_enzymes]
  common: [headache, irritability, palpitations, high_blood_pressure_reading, appetite_loss, malaise, on_edge]
  0.33: [vomiting, fatigue, poor_concentration]
  occasional: [cold_sweat, night_sweats, hearing_voices]
  0.17: [hallucinations, confusion, unsteady, dizziness, nightmares, brisk_reflexes]
  0.1: [chills, abdominal_pain, itching, general_weakness, panic_attacks]
  0.08: [seizure, fever, delusions, diarrhoea, photophobia, large_pupils]
urgency: today
raises:
  - {when: {any: [hallucinations, fever, vomiting_persistent, agitation]}, to: emergency}
  - {when: {any: [seizure, confusion]}, to: ambulance}
lasts: [3d, 10d]
resources: [labs, iv_fluids, injected_drugs]
care: [no_driving]
advice:
  - Stopping suddenly without medical help can be dangerous, so get advice straight away.
  - Have someone stay with you, and sip fluids.
watch:
  - You have a fit, become confused or see things.
  - You shake badly, get a fever or cannot keep fluids down.
