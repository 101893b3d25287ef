name: Thyroid storm
lay: Overactive thyroid crisis
aka: [thyrotoxic crisis, thyroid crisis, thyrotoxic storm]
icd10: E05.91
about: A surge of thyroid hormone is making the body overheat and the heart race.
incidence: {5: 0, 25: 0.6, 45: 1, 80: 0.8}
female: 0.75
risks: {thyroid_history: 40, antithyroid_drug: 20, stopped_medicine: 8, recent_surgery: 4, postpartum: 3}
duration: [6h, 4d]
choices: {onset: [hours, days], severity: [severe]}
opens: [fever, palpitations, confusion, agitation]
findings:
  always: [fast_pulse, low_tsh]
  usual: [fever, high_fever, palpitations, very_fast_pulse, agitation, sweating, tremor]
  common: [confusion, diarrhoea, vomiting, nausea, weight_loss, anxiety, heat_intolerance, breathlessness, goitre,
      excessive_sweating]
  occasional: [bulging_eye, abdominal_pain, neck_lump, ecg_atrial_fibrillation, palpitations_irregular,
      facial_flushing, general_weakness, palpitations_ongoing, irritability, insomnia, fast_breathing, malaise,
      fatigue, feels_very_ill, high_blood_pressure_reading, getting_worse_quickly]
  rare: [jaundice, seizure, drowsy, chest_pain, hallucinations, leg_swelling]
urgency: ambulance
lasts: [3d, 2w]
resources: [labs, ecg_xray, iv_fluids, injected_drugs, specialist]
advice: ['Keep cool, and bring your medicines.']
watch: [The person becomes drowsy or has a fit.]
