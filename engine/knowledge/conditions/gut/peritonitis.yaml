name: Acute peritonitis
lay: Infected lining of the belly
aka: [peritonitis, generalised peritonitis, secondary peritonitis, peritoneal dialysis peritonitis,
    intra-abdominal sepsis]
icd10: K65.0
about: The lining of the belly is infected. Any movement hurts, and it quickly becomes dangerous.
incidence: {0: 2, 20: 5, 55: 10, 85: 30}
risks: {dialysis: 40, recent_surgery: 10, diverticular_history: 3, ulcer_history: 2, inflammatory_bowel_history: 3,
    liver_disease: 2, steroid_use: 2}
duration: [5h, 3d]
choices: {onset: [hours, days], severity: [severe]}
opens: [abdominal_pain, fever, rigid_abdomen]
findings:
  always: [abdominal_pain]
  0.85: [abdominal_pain_severe, abdominal_pain_tender, abdominal_pain_worse_movement, abdominal_pain_constant, fever,
      abdominal_guarding, rebound_tenderness, raised_white_cells, raised_crp_or_esr]
  0.65: [abdominal_pain_all_over, rigid_abdomen, nausea, appetite_loss, fast_pulse, malaise, feels_very_ill]
  0.46: [abdominal_pain_sharp]
  common: [vomiting, abdominal_swelling, chills, getting_worse_quickly, high_fever, bowel_sounds_abnormal]
  occasional: [bloating, constipation, no_stool_or_wind, fast_breathing, sweating, low_blood_pressure_reading,
      reduced_urine, abdominal_pain_lower, abdominal_pain_sudden, general_weakness, pallor, rigors, raised_lactate,
      fatigue, dry_mouth, abdominal_pain_right_lower]
  0.08: [confusion, diarrhoea, thirst, shoulder_tip_pain, vomiting_green, cold_sweat]
urgency: ambulance
lasts: [2w, 6w]
resources: [labs, scan, iv_fluids, injected_drugs, specialist]
advice: [Lie still., Do not eat or drink.]
watch: [You become confused or feel faint.]
