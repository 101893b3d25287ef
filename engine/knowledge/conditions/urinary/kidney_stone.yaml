name: Ureteric colic
lay: Kidney stone
aka: [kidney stones, renal colic, nephrolithiasis, urolithiasis, ureteric stone, ureteral calculus]
icd10: N20.0
about: A small stone is stuck in the tube from the kidney to the bladder. It causes waves of very strong pain.
incidence: {0: 1, 10: 12, 25: 250, 45: 450, 65: 380, 85: 150}
female: 0.38
risks: {kidney_stone_history: 10, obesity: 1.5, gout_history: 1.8, family_kidney_disease: 1.6,
    inflammatory_bowel_history: 2, diabetes: 1.3, low_fluid_intake: 2, family_same_problem: 2, weight_loss_surgery: 2}
duration: [1h, 5d]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [flank_pain, abdominal_pain, back_pain, blood_in_urine, groin_pain]
findings:
  always: [flank_pain_one_sided]
  0.92: [flank_pain]
  usual: [flank_pain_severe, flank_pain_in_waves, urine_blood, abdominal_pain_lower, abdominal_pain_lower_one_side]
  0.6: [flank_pain_to_groin, flank_pain_cannot_keep_still, nausea, renal_angle_tenderness, abdominal_pain_cramping,
      abdominal_pain_severe, abdominal_pain_sudden, back_pain_severe]
  common: [vomiting, abdominal_pain, back_pain_sudden, back_pain_lower, abdominal_pain_sharp]
  0.33: [blood_in_urine, back_pain, groin_pain, sweating, abdominal_pain_left_lower, abdominal_pain_right_lower,
      abdominal_pain_to_back]
  occasional: [urinary_frequency, urinary_urgency, dysuria, pallor, fast_pulse, dark_urine, appetite_loss, agitation,
      symptoms_recurrent]
  0.1: [testicular_pain, raised_creatinine, grit_in_urine, cloudy_smelly_urine, abdominal_pain_tender,
      vomiting_persistent, incomplete_emptying]
  rare: [penile_soreness, vulval_soreness, reduced_urine, cola_urine, chills, fever, bloating]
  against: [blood_in_urine_painless, abdominal_pain_worse_movement, back_pain_worse_movement, scrotal_swelling,
      rebound_tenderness]
urgency: today
raises:
  - {when: {any: [flank_pain_severe, fever, vomiting_persistent, kidney_disease, pregnant, severity = severe]},
      to: emergency}
lasts: [2d, 4w]
resources: [labs, scan, injected_drugs]
care: [pain_relief, fluids]
advice: ['Pee through a sieve and keep any stone, so it can be tested.', A warm pad on your side may help.]
watch: [You get a fever or shivers., 'The pain is too bad to bear, or you cannot pee.']
