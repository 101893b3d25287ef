name: Choledocholithiasis
lay: A gallstone stuck in the bile tube
aka: [common bile duct stone, bile duct stone, CBD stone, obstructive jaundice]
icd10: K80.50
about: A gallstone is blocking the tube that drains the liver. It causes pain and yellow skin.
incidence: {8: 0.3, 28: 20, 55: 50, 82: 150}
female: 0.62
risks: {gallstone_history: 12, gallbladder_removed: 2, obesity: 1.8, postpartum: 2, sickle_cell: 3}
duration: [8h, 2w]
choices: {onset: [hours, sudden, days], severity: [moderate, severe]}
opens: [abdominal_pain, jaundice, dark_urine]
findings:
  0.9: [abdominal_pain, raised_bilirubin, raised_alkaline_phosphatase, raised_liver_enzymes]
  0.8: [jaundice, abdominal_pain_right_upper, dark_urine]
  usual: [itching_all_over]
  0.55: [nausea, pale_stool]
  0.38: [vomiting, itching, abdominal_pain_upper_middle, abdominal_pain_cramping, abdominal_pain_recurrent,
      abdominal_pain_after_fatty_food, abdominal_pain_after_meals, abdominal_pain_to_back, abdominal_pain_tender,
      abdominal_pain_severe, appetite_loss]
  occasional: [abdominal_pain_to_shoulder, abdominal_pain_constant, abdominal_pain_sharp, jaundice_comes_and_goes,
      symptoms_recurrent, abdominal_pain_sudden, abdominal_pain_dull, abdominal_pain_at_night, malaise]
  0.1: [fatigue, indigestion, bloating, sweating, back_pain, raised_lipase, cola_urine]
  rare: [fever]
  against: [high_fever, rigors, weight_loss, abdominal_pain_lower]
urgency: today
raises:
  - {when: {any: [fever, rigors]}, to: emergency}
lasts: [3d, 3w]
resources: [labs, scan, specialist]
advice: [Avoid fatty food., You need blood tests and a scan.]
watch: ['You get a fever or shivers, or the pain is severe.']
