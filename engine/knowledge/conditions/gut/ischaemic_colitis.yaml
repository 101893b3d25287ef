name: Ischaemic colitis
lay: Poor blood flow to the large bowel
aka: [ischemic colitis, colonic ischaemia, colon ischemia]
icd10: K55.9
about: Part of the large bowel has been short of blood. Sudden cramps are followed by bloody poo.
incidence: {20: 0.5, 45: 6, 65: 35, 85: 110}
female: 0.65
risks: {heart_disease: 3, peripheral_artery_history: 4, hypertension: 2, diabetes: 1.7, smoker: 1.7,
    recent_surgery: 3, dialysis: 4, atrial_fibrillation_history: 2, high_cholesterol: 1.5, stimulant_use: 3,
    strenuous_exercise: 1.5}
duration: [4h, 3d]
choices: {onset: [sudden, hours], severity: [moderate, severe]}
opens: [abdominal_pain, blood_in_stool, bloody_diarrhoea]
findings:
  0.9: [abdominal_pain, blood_in_stool]
  usual: [abdominal_pain_cramping, abdominal_pain_lower, abdominal_pain_left_lower, abdominal_pain_tender, diarrhoea,
      bloody_diarrhoea]
  common: [abdominal_pain_sudden, bowel_urgency, blood_in_stool_mixed, nausea, raised_white_cells]
  occasional: [abdominal_pain_left_upper, abdominal_pain_severe, abdominal_pain_after_meals, vomiting, fever,
      bloating, appetite_loss, fast_pulse, raised_lactate, abdominal_pain_lower_one_side, abdominal_pain_constant,
      malaise, diarrhoea_watery, raised_crp_or_esr]
  0.08: [dizziness, abdominal_swelling, tenesmus, blood_in_stool_heavy, sweating, general_weakness,
      abdominal_guarding, constipation, mucus_in_stool]
urgency: emergency
raises:
  - {when: {any: [fainting, confusion]}, to: ambulance}
lasts: [3d, 2w]
resources: [labs, scan, iv_fluids, specialist]
advice: [Do not eat until you have been seen.]
watch: [The pain gets severe or you feel faint.]
