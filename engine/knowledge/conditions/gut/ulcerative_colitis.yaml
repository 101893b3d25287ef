name: Ulcerative colitis
lay: Long-term inflamed large bowel
aka: [UC, ulcerative colitis flare, ulcerative pancolitis, ulcerative proctocolitis]
icd10: K51.90
about: The lining of the large bowel is inflamed and raw. It causes bouts of bloody diarrhoea.
incidence: {2: 0, 10: 10, 25: 65, 50: 45, 80: 30}
risks: {inflammatory_bowel_history: 60, family_autoimmune: 2.5, ex_smoker: 1.8, smoker: 0.5, nsaid_use: 1.5,
    family_same_problem: 3, autoimmune_history: 1.5, stopped_nicotine: 2}
duration: [10d, 1y]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [diarrhoea, blood_in_stool, bloody_diarrhoea, abdominal_pain]
findings:
  0.93: [diarrhoea, blood_in_stool]
  usual: [bloody_diarrhoea, mucus_in_stool, bowel_urgency, abdominal_pain, abdominal_pain_cramping,
      abdominal_pain_lower, blood_in_stool_mixed]
  0.55: [tenesmus, fatigue, diarrhoea_over_4_weeks, raised_crp_or_esr, low_haemoglobin]
  common: [joint_pain_several]
  0.4: [weight_loss, diarrhoea_at_night, abdominal_pain_left_lower, abdominal_pain_tender, abdominal_pain_recurrent,
      symptoms_recurrent, rash_tender_nodules, rash_legs]
  0.3: [low_ferritin]
  occasional: [fever, appetite_loss, diarrhoea_profuse, diarrhoea_watery, abdominal_pain_eased_by_stool, joint_pain,
      malaise, pallor, bloating, change_in_bowel_habit, general_weakness, raised_white_cells, blood_in_stool_on_paper]
  0.1: [diarrhoea_after_meals, abdominal_pain_all_over, dizziness, flatulence]
  0.07: [bowel_incontinence, red_eye, rash, mouth_ulcers, nausea, back_pain, fast_pulse, anal_pain, knee_pain]
  rare: [eye_pain, joint_swelling, breathlessness, skin_ulcer, poor_growth, constipation, palpitations]
urgency: today
raises:
  - {when: {any: [high_fever, fast_pulse, abdominal_swelling]}, to: emergency}
lasts: ongoing
resources: [labs, iv_fluids, specialist]
care: [fluids]
advice: [Count how often you go each day., Do not take medicine to stop the diarrhoea unless a doctor says so.]
watch: [You pass six or more bloody poos a day., You get a fever or a swollen belly.]
