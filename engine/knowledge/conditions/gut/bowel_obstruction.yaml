name: Intestinal obstruction
lay: Blocked bowel
aka: [bowel obstruction, small bowel obstruction, large bowel obstruction, SBO, obstructed bowel]
icd10: K56.609
about: Something is blocking the bowel, so food and wind cannot pass. Scars from past surgery or a hernia are common causes.
incidence: {0: 12, 5: 4, 25: 15, 55: 80, 80: 350}
risks: {previous_abdominal_surgery: 8, hernia_history: 4, active_cancer: 5, inflammatory_bowel_history: 5,
    weight_loss_surgery: 2, opioid_use: 1.5, cancer_history: 2, radiation_exposure: 2, previous_caesarean: 1.5,
    diverticular_history: 1.5, hysterectomy: 1.5}
duration: [6h, 4d]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [abdominal_pain, vomiting, abdominal_swelling, constipation]
findings:
  always: [abdominal_pain]
  0.82: [vomiting, nausea]
  0.8: [groin_lump_stuck_painful]
  usual: [abdominal_pain_cramping, abdominal_swelling, bloating, constipation, no_stool_or_wind, appetite_loss,
      bowel_sounds_abnormal, abdominal_pain_tender]
  common: [abdominal_pain_severe, abdominal_pain_all_over, abdominal_pain_central, vomiting_green,
      vomiting_persistent, malaise, fast_pulse, dry_mouth, getting_worse_quickly, raised_white_cells]
  occasional: [abdominal_pain_constant, abdominal_pain_lower, abdominal_pain_upper_middle, vomiting_after_meals,
      reduced_urine, belching, thirst, general_weakness, abdominal_guarding, raised_creatinine, feels_very_ill,
      abdominal_pain_sudden, abdominal_pain_sharp, abdominal_pain_after_meals, fatigue]
  0.1: [rebound_tenderness, abdominal_pain_worse_movement, vomiting_projectile, vomiting_old_food,
      change_in_bowel_habit, weight_loss, dizziness, sweating, raised_lactate, low_blood_pressure_reading]
  0.08: [fever, groin_lump, diarrhoea, hiccups]
  rare: [abdominal_lump, scar_bulge, navel_bulge]
  against: [abdominal_pain_eased_by_wind, flatulence]
urgency: emergency
raises:
  - {when: {any: [fainting, confusion]}, to: ambulance}
lasts: [3d, 3w]
resources: [labs, scan, iv_fluids, injected_drugs, specialist]
advice: [Do not eat or drink until you have been seen., Do not take laxatives.]
watch: [The pain becomes constant and very bad., You feel faint or get a fever.]
