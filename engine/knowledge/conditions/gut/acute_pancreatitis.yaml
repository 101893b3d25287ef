name: Acute pancreatitis
lay: Inflamed pancreas
aka: [pancreatitis, gallstone pancreatitis, alcoholic pancreatitis]
icd10: K85.90
about: The pancreas, a gland behind the stomach, is suddenly inflamed. Gallstones and alcohol are the usual causes.
incidence: {0: 0.5, 12: 5, 30: 35, 55: 60, 80: 110}
female: 0.46
risks: {heavy_alcohol: 8, recent_binge_drinking: 5, gallstone_history: 7, obesity: 1.6, smoker: 1.6,
    high_cholesterol: 1.5, diabetes: 1.5, glp1_agonist: 1.5, pancreatitis_history: 15}
duration: [3h, 3d]
choices: {onset: [hours, sudden], severity: [severe, moderate]}
opens: [abdominal_pain, vomiting]
findings:
  always: [abdominal_pain]
  0.88: [abdominal_pain_constant, abdominal_pain_tender, raised_lipase, nausea]
  0.85: [abdominal_pain_upper_middle]
  usual: [abdominal_pain_severe, vomiting, appetite_loss, malaise, raised_crp_or_esr]
  0.6: [abdominal_pain_to_back]
  common: [abdominal_pain_sudden, abdominal_pain_after_meals, abdominal_pain_better_leaning_forward, fast_pulse,
      raised_white_cells, abdominal_guarding, getting_worse_quickly, feels_very_ill, back_pain_upper]
  0.3: [abdominal_pain_left_upper, fever, vomiting_persistent, sweating, bloating, abdominal_pain_worse_movement,
      raised_liver_enzymes, back_pain, abdominal_pain_sharp]
  occasional: [abdominal_pain_right_upper, abdominal_pain_central, abdominal_pain_after_fatty_food,
      abdominal_swelling, fast_breathing, dry_mouth, general_weakness, abdominal_pain_dull, abdominal_pain_burning,
      vomiting_after_meals, bowel_sounds_abnormal, symptoms_recurrent, raised_bilirubin]
  0.1: [abdominal_pain_all_over, abdominal_pain_recurrent, chills, pallor, flank_pain, indigestion,
      rebound_tenderness, vomiting_green, agitation, reduced_urine, thirst, dark_urine, dizziness]
  0.08: [jaundice, breathlessness, low_blood_pressure_reading, low_calcium, chest_pain]
  against: [abdominal_pain_lower, abdominal_pain_eased_by_food_or_antacid, abdominal_pain_eased_by_stool]
urgency: emergency
raises:
  - {when: {any: [confusion, fainting, breathlessness]}, to: ambulance}
lasts: [1w, 3w]
resources: [labs, scan, iv_fluids, injected_drugs, specialist]
care: [no_driving]
advice: ['Do not eat, and do not drink alcohol.', Sitting forward may ease the pain on the way.]
watch: ['You feel faint, confused or short of breath.']
