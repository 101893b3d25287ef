name: Acute mesenteric ischaemia
lay: Blocked blood supply to the gut
aka: [mesenteric ischemia, acute mesenteric ischemia, bowel infarction, superior mesenteric artery embolism,
    ischaemic bowel]
icd10: K55.059
about: A clot has cut off blood to the gut. The pain is severe, though the belly may feel soft at first.
incidence: {20: 0.2, 50: 3, 70: 20, 85: 80}
female: 0.58
risks: {atrial_fibrillation_history: 10, heart_disease: 3, peripheral_artery_history: 5, smoker: 2,
    previous_stroke: 2, previous_clot: 2, hypertension: 1.5, diabetes: 1.5, high_cholesterol: 1.5,
    heart_failure_history: 2}
duration: [1h, 2d]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [abdominal_pain]
findings:
  always: [abdominal_pain]
  0.88: [abdominal_pain_severe]
  0.7: [abdominal_pain_sudden, abdominal_pain_constant, nausea, raised_lactate, raised_white_cells]
  0.5: [abdominal_pain_central, abdominal_pain_all_over, vomiting, pain_out_of_proportion, fast_pulse,
      metabolic_acidosis, malaise, feels_very_ill, irregular_pulse, bloody_diarrhoea]
  common: [palpitations_irregular]
  0.33: [diarrhoea, blood_in_stool, getting_worse_quickly, abdominal_pain_tender, abdominal_swelling, appetite_loss,
      sweating]
  0.21: [abdominal_pain_sharp]
  occasional: [abdominal_pain_upper_middle, ecg_atrial_fibrillation, raised_d_dimer, raised_crp_or_esr,
      bowel_sounds_abnormal, general_weakness]
  0.15: [abdominal_pain_after_meals, abdominal_pain_cramping, weight_loss, palpitations, bloating,
      low_blood_pressure_reading, fast_breathing, pallor, fever, confusion, bowel_urgency]
  0.1: [abdominal_guarding, cold_sweat, abdominal_pain_lower, agitation]
urgency: ambulance
lasts: [2w, 3mo]
resources: [labs, scan, iv_fluids, injected_drugs, specialist]
advice: [Do not eat or drink., Lie still while you wait.]
watch: [You feel faint or become confused.]
