name: Chronic glomerulonephritis
lay: Long-term inflammation of the kidney filters
aka: [chronic nephritic syndrome, membranoproliferative glomerulonephritis, chronic nephritis]
icd10: N03.9
about: The kidney's filters have been inflamed for a long time and leak blood and protein.
incidence: {3: 0.3, 25: 1.5, 70: 3}
female: 0.42
risks: {kidney_disease: 5, hypertension: 3, autoimmune_history: 2.5, liver_disease: 2.5}
duration: [4w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [high_blood_pressure_reading, leg_swelling, frothy_urine, fatigue, blood_in_urine]
findings:
  always: [urine_protein]
  usual: [urine_blood, high_blood_pressure_reading, raised_creatinine, leg_swelling_both, puffy_eyes_both]
  common: [leg_swelling, frothy_urine, fatigue, ankle_swelling, nocturia, leg_swelling_pitting]
  occasional: [blood_in_urine, blood_in_urine_painless, cola_urine, eyelid_swelling, face_swelling, headache, nausea,
      appetite_loss, itching, pallor, dark_urine, weight_gain, low_haemoglobin, breathlessness_on_exertion,
      general_weakness, itching_all_over, muscle_cramps_at_night]
  rare: [muscle_cramps, reduced_urine, breathlessness, foot_swelling, high_potassium, malaise, poor_concentration,
      taste_change, weight_loss]
  against: [fever, dysuria]
urgency: soon
lasts: ongoing
resources: [labs, scan]
advice: [Cut down on salt and avoid anti-inflammatory painkillers.]
watch: [You pass little urine or become breathless.]
