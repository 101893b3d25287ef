name: Toxic megacolon
lay: A dangerously swollen large bowel
aka: [fulminant colitis, acute severe colitis, toxic dilatation of the colon]
icd10: K59.31
about: A badly inflamed bowel has stopped moving and is swelling up. It could burst.
incidence: {3: 0, 20: 1, 60: 1.5, 85: 4}
risks: {inflammatory_bowel_history: 120, recent_antibiotics: 6, recent_hospital_stay: 4, opioid_use: 2}
duration: [1d, 2w]
choices: {onset: [days, hours], severity: [severe]}
opens: [abdominal_pain, abdominal_swelling, diarrhoea, bloody_diarrhoea]
findings:
  0.9: [abdominal_pain, abdominal_swelling, fever, diarrhoea]
  usual: [abdominal_pain_severe, abdominal_pain_tender, abdominal_pain_all_over, fast_pulse, blood_in_stool,
      bloody_diarrhoea, malaise, feels_very_ill, raised_white_cells, raised_crp_or_esr]
  common: [bloating, high_fever, diarrhoea_profuse, abdominal_pain_constant, getting_worse_quickly, nausea,
      general_weakness, abdominal_guarding, low_haemoglobin, bowel_sounds_abnormal]
  occasional: [vomiting, confusion, low_blood_pressure_reading, chills, dry_mouth, reduced_urine, dizziness,
      abdominal_pain_cramping, mucus_in_stool, appetite_loss, rigid_abdomen, rebound_tenderness, pallor,
      low_potassium, fatigue, weight_loss, raised_lactate, thirst, abdominal_pain_worse_movement]
  0.1: [drowsy, tenesmus, fast_breathing]
urgency: ambulance
lasts: [2w, 2mo]
resources: [labs, ecg_xray, scan, iv_fluids, injected_drugs, specialist]
advice: [Do not eat or drink., Do not take medicine to stop diarrhoea.]
watch: [Your belly goes hard or you feel faint.]
