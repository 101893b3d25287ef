name: Acute cholangitis
lay: Infected bile tube
aka: [ascending cholangitis, cholangitis, biliary sepsis, suppurative cholangitis]
icd10: K83.09
about: A blocked bile tube has become infected. This can quickly lead to sepsis.
incidence: {10: 0.2, 35: 4, 60: 22, 85: 120}
risks: {gallstone_history: 12, recent_surgery: 2, cancer_history: 2, liver_disease: 3, gallbladder_removed: 1.5,
    implanted_device: 2, diabetes: 1.5}
duration: [8h, 4d]
choices: {onset: [hours, days], severity: [severe]}
opens: [abdominal_pain, fever, jaundice, confusion]
findings:
  0.92: [fever, raised_bilirubin, raised_white_cells, raised_alkaline_phosphatase, raised_crp_or_esr]
  0.82: [abdominal_pain, abdominal_pain_right_upper, jaundice, raised_liver_enzymes]
  usual: [itching_all_over]
  0.6: [chills, rigors, high_fever, dark_urine, abdominal_pain_tender, nausea, malaise, fast_pulse]
  0.38: [vomiting, pale_stool, abdominal_pain_constant, abdominal_pain_severe, appetite_loss, feels_very_ill]
  occasional: [confusion, low_blood_pressure_reading, itching, abdominal_pain_upper_middle, abdominal_pain_to_back,
      abdominal_pain_to_shoulder, abdominal_pain_after_fatty_food, abdominal_pain_recurrent, sweating, fatigue,
      abdominal_pain_sharp, abdominal_pain_dull, abdominal_pain_cramping, general_weakness, getting_worse_quickly,
      raised_lactate, abdominal_guarding, abdominal_pain_after_meals]
  0.1: [drowsy, fast_breathing, dizziness, murphy_sign]
  rare: [cola_urine]
urgency: emergency
raises:
  - {when: {any: [confusion, low_blood_pressure_reading]}, to: ambulance}
lasts: [1w, 3w]
resources: [labs, scan, iv_fluids, injected_drugs, specialist, procedure]
advice: [Do not eat until you have been seen.]
watch: [You become confused or feel faint.]
