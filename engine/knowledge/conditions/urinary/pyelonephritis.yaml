name: Acute pyelonephritis
lay: Kidney infection
aka: [pyelonephritis, upper urinary tract infection, febrile UTI]
icd10: N10
about: Germs have spread up from the bladder to a kidney. It needs antibiotics the same day.
incidence: {0: 600, 3: 180, 11: 60, 22: 330, 50: 200, 82: 450}
female: 0.82
risks: {previous_uti: 4, pregnant: 3, diabetes: 2.5, kidney_stone_history: 2.5, urinary_catheter: 8, weak_immunity: 2,
    prostate_history: 2.5, new_sexual_partner: 1.5, kidney_disease: 2}
duration: [12h, 6d]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [flank_pain, fever, dysuria, back_pain, vomiting]
findings:
  0.92: [urine_nitrites_or_leukocytes]
  0.85: [fever, flank_pain, flank_pain_one_sided]
  usual: [malaise, renal_angle_tenderness, raised_white_cells, raised_crp_or_esr, abdominal_pain_lower]
  0.6: [chills, dysuria, urinary_frequency, nausea, back_pain_lower]
  common: [high_fever, rigors, back_pain, urinary_urgency, cloudy_smelly_urine, fatigue, appetite_loss, fast_pulse,
      urine_blood, abdominal_pain_lower_middle]
  0.35: [vomiting, abdominal_pain]
  occasional: [blood_in_urine, flank_pain_severe, sweating, body_aches, headache, feels_very_ill, general_weakness,
      dark_urine, nocturia, abdominal_pain_tender, abdominal_pain_dull, abdominal_pain_constant,
      abdominal_pain_to_back, abdominal_pain_lower_one_side, urine_protein]
  0.1: [dizziness, vomiting_persistent, flank_pain_to_groin, incomplete_emptying, pelvic_pressure,
      getting_worse_quickly, abdominal_pain_right_upper, abdominal_pain_left_upper, dry_mouth, back_pain_severe]
  rare: [diarrhoea, reduced_urine, raised_creatinine, urinary_incontinence]
varies:
  - when: age < 3y
    findings:
      always: [fever]
      common: [irritable_child, poor_feeding, vomiting]
      occasional: [crying_excessively, dysuria]
      rare: [urinary_frequency, back_pain]
  - when: age >= 78y
    findings:
      occasional: [confusion]
      common: [flank_pain, dysuria]
urgency: today
raises:
  - {when: {any: [pregnant, vomiting_persistent, weak_immunity, feels_very_ill, flank_pain_in_waves, age < 3mo]},
      to: emergency}
lasts: [1w, 2w]
resources: [labs, iv_fluids, injected_drugs]
care: [fluids, rest]
advice:
  - Take a fresh sample of pee in a clean pot.
  - Ask a pharmacist about pain relief, as ibuprofen can harm an infected kidney.
watch: [You cannot keep drinks or tablets down., 'You become confused, faint or breathless, or pee very little.']
