name: Hypertensive emergency
lay: Dangerously high blood pressure
aka: [malignant hypertension, hypertensive crisis, accelerated hypertension, hypertensive encephalopathy]
icd10: I16.1
about: Very high blood pressure is harming the brain, eyes, heart or kidneys. It must be lowered in hospital.
incidence: {5: 0.2, 25: 4, 50: 25, 80: 50}
female: 0.47
risks: {hypertension: 10, stopped_medicine: 6, kidney_disease: 4, stimulant_use: 5}
duration: [2h, 5d]
choices: {onset: [hours, days], severity: [severe]}
opens: [headache, high_blood_pressure_reading, vision_change, confusion]
findings:
  always: [high_blood_pressure_reading, very_high_blood_pressure]
  usual: [headache, headache_severe, blurred_vision, essential_medicine_missed]
  common: [vision_change, nausea, dizziness, headache_throbbing, raised_creatinine, urine_protein, retinal_haemorrhages]
  occasional: [vomiting, confusion, chest_pain, breathlessness, headache_back_of_head, headache_both_sides,
      papilloedema, anxiety, nosebleed, drowsy, medicine_run_out, fatigue, headache_progressive,
      headache_worse_lying_or_morning, chest_tightness, vision_loss, urine_blood, lightheaded]
  rare: [seizure, palpitations, blood_in_urine, reduced_urine, sweating, tinnitus, unsteady, agitation, leg_swelling]
  against: [fever]
urgency: emergency
raises:
  - {when: {any: [chest_pain, confusion, seizure]}, to: ambulance}
lasts: [1d, 2w]
resources: [labs, ecg_xray, scan, injected_drugs, specialist]
advice: [Sit quietly. Do not take extra pressure tablets unless told to.]
watch: ['You get chest pain, weakness or confusion.']
