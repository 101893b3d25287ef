name: Crohn's disease
lay: Crohn's, a long-term inflamed gut
aka: [Crohn disease, regional enteritis, terminal ileitis, Crohn's flare, inflammatory bowel disease]
icd10: K50.90
about: Patches of the gut become inflamed. It causes pain, diarrhoea and weight loss that come and go.
incidence: {2: 0, 10: 14, 22: 60, 45: 35, 80: 18}
female: 0.53
risks: {inflammatory_bowel_history: 60, smoker: 2, family_autoimmune: 2.5, family_same_problem: 3, nsaid_use: 1.3}
duration: [2w, 2y]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [abdominal_pain, diarrhoea, weight_loss, anal_pain]
findings:
  0.86: [abdominal_pain, diarrhoea]
  0.85: [night_sweats]
  0.7: [abdominal_pain_cramping, abdominal_pain_lower, abdominal_pain_right_lower, diarrhoea_over_4_weeks,
      weight_loss, fatigue, raised_crp_or_esr]
  common: [abdominal_pain_recurrent, abdominal_pain_tender, appetite_loss, low_haemoglobin, symptoms_recurrent,
      diarrhoea_watery, mouth_ulcers_recurrent, blood_in_stool_mixed, bloody_diarrhoea, rash_tender_nodules,
      rash_legs, joint_pain_several]
  0.3: [fever, blood_in_stool, mouth_ulcers, abdominal_pain_after_meals, diarrhoea_at_night, mucus_in_stool, nausea,
      malaise, bloating]
  0.21: [abdominal_pain_dull, diarrhoea_after_meals]
  occasional: [joint_pain, anal_pain, bowel_urgency, abdominal_pain_central, pallor, low_ferritin, general_weakness,
      abdominal_pain_all_over, abdominal_pain_at_night, abdominal_pain_constant, abdominal_pain_eased_by_stool,
      raised_white_cells]
  0.1: [anal_discharge, anal_lump, vomiting, rash, red_eye, abdominal_lump, poor_growth, change_in_bowel_habit,
      sweating, back_pain]
  0.08: [anal_skin_opening, tenesmus, diarrhoea_profuse, diarrhoea_greasy, flatulence, low_b12]
  0.07: [knee_pain, ankle_pain]
  rare: [joint_swelling, eye_pain, delayed_puberty, constipation, finger_clubbing, abdominal_pain_severe, skin_ulcer,
      difficulty_swallowing, back_stiffness, dizziness]
varies:
  - when: age < 16y
    findings:
      common: [poor_growth]
      occasional: [delayed_puberty]
urgency: soon
raises:
  - {when: {any: [high_fever, vomiting_persistent]}, to: today}
lasts: ongoing
resources: [labs, scan]
care: [fluids]
advice: [Keep a note of your poo and weight., Ask a pharmacist before taking painkillers.]
watch: ['You get severe pain, a swollen belly or a high fever.']
