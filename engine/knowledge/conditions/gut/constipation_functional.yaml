name: Functional constipation
lay: Constipation
aka: [simple constipation, chronic constipation, idiopathic constipation]
icd10: K59.00
about: Poo has become hard and slow to pass. Too little fibre, drink or exercise, and some medicines, are common causes.
incidence: {0: 3500, 3: 5000, 10: 2500, 25: 1500, 55: 1800, 80: 5000}
female: 0.62
risks: {low_fibre_diet: 3, opioid_use: 5, iron_tablets: 2.5, anticholinergic_use: 2, immobility: 2, pregnant: 2.5,
    glp1_agonist: 2, parkinsons_history: 3, low_fluid_intake: 2, irritable_bowel_history: 1.5, recent_surgery: 2,
    calcium_blocker: 1.5, antidepressant_use: 1.4, new_medicine: 1.5, laxative_use: 2, high_juice_or_milk_intake: 1.5,
    postpartum: 2}
duration: [3d, 1y]
choices: {onset: [days, gradual], severity: [mild, moderate]}
opens: [constipation, abdominal_pain, bloating]
findings:
  always: [constipation]
  0.9: [blood_in_stool_on_paper]
  0.85: [hard_stools, straining]
  usual: [anal_pain_on_passing_stool]
  common: [abdominal_pain, bloating, abdominal_pain_cramping, abdominal_pain_lower, abdominal_pain_eased_by_stool,
      abdominal_pain_recurrent, tenesmus, symptoms_recurrent]
  occasional: [abdominal_pain_left_lower, abdominal_pain_all_over, abdominal_pain_central, anal_pain, flatulence,
      appetite_loss, abdominal_pain_dull, abdominal_pain_eased_by_wind, change_in_bowel_habit]
  0.1: [nausea, abdominal_swelling, abdominal_pain_tender, abdominal_pain_after_meals, abdominal_pain_lower_middle,
      abdominal_pain_sharp, fatigue]
  rare: [blood_in_stool, early_fullness, abdominal_lump]
  against: [fever, weight_loss, vomiting, abdominal_pain_constant]
varies:
  - when: age < 12y
    findings:
      occasional: [soiling, irritable_child, well_between_symptoms]
      common: [anal_pain, stool_withholding]
      0.1: [blood_in_stool]
      rare: [bedwetting, urinary_frequency]
  - when: age < 2y
    findings:
      occasional: [crying_excessively, poor_feeding]
urgency: self_care
raises:
  - {when: {any: [vomiting, age < 2mo]}, to: today}
  - {when: {any: [blood_in_stool, soiling, age < 2y, duration >= 3w]}, to: soon}
service: pharmacy
lasts: [3d, 4w]
care: [fibre, fluids, keep_moving]
advice:
  - Go to the toilet when you feel the need, and rest your feet on a low stool.
  - Ask a pharmacist about a laxative if food and drink do not help.
watch:
  - You vomit, your belly swells, or you cannot pass wind.
  - There is blood in the poo, or you lose weight.
  - It lasts three weeks or more.
