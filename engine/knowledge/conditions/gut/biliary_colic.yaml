name: Biliary colic
lay: Gallstone pain
aka: [gallstones, cholelithiasis, gallbladder attack, symptomatic cholelithiasis]
icd10: K80.20
about: A gallstone blocks the gallbladder for a while. It causes attacks of strong pain high in the belly, often after a rich meal.
incidence: {0: 0, 10: 5, 25: 220, 45: 400, 75: 450}
female: 0.72
risks: {gallstone_history: 12, obesity: 2.5, gallbladder_removed: 0.03, pregnant: 1.5, postpartum: 2.5,
    oestrogen_use: 1.4, weight_loss_surgery: 3, glp1_agonist: 1.6, sickle_cell: 4, family_same_problem: 1.5,
    previous_childbirth: 1.4}
duration: [1h, 3mo]
choices: {onset: [sudden, hours], severity: [moderate, severe]}
opens: [abdominal_pain]
findings:
  always: [abdominal_pain]
  usual: [abdominal_pain_right_upper, abdominal_pain_after_meals, nausea, back_pain_upper]
  0.6: [abdominal_pain_after_fatty_food, abdominal_pain_recurrent]
  common: [abdominal_pain_upper_middle, abdominal_pain_to_shoulder, abdominal_pain_to_back, abdominal_pain_cramping,
      abdominal_pain_sudden, abdominal_pain_at_night, symptoms_recurrent, well_between_symptoms]
  0.35: [abdominal_pain_sharp, abdominal_pain_dull, abdominal_pain_constant]
  0.3: [vomiting, abdominal_pain_severe, abdominal_pain_tender]
  occasional: [bloating, indigestion, belching, sweating, appetite_loss, symptoms_soon_after_eating,
      vomiting_after_meals]
  0.1: [back_pain, shoulder_pain, flatulence, raised_liver_enzymes]
  rare: [chest_pain, flank_pain, heartburn, shoulder_tip_pain, agitation, early_fullness]
  against: [fever, abdominal_pain_lower, jaundice, abdominal_pain_eased_by_stool,
      abdominal_pain_eased_by_food_or_antacid, abdominal_pain_empty_stomach, rigors, murphy_sign]
urgency: soon
raises:
  - {when: {any: [fever, jaundice]}, to: emergency}
  - {when: {any: [abdominal_pain_constant, vomiting, severity = severe]}, to: today}
lasts: [30min, 6h]
resources: [labs, scan]
care: [pain_relief]
advice: ['Eat small, low-fat meals until you have been seen.', Note what brings on each attack.]
watch:
  - The pain lasts more than six hours or is too bad to bear.
  - You get a fever, or your skin or eyes turn yellow.
