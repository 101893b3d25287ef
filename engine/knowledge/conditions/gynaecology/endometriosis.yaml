name: Endometriosis
lay: Endometriosis
aka: [pelvic endometriosis, endometrioma, chocolate cyst, deep infiltrating endometriosis]
icd10: N80.9
about: Tissue like the womb lining grows outside the womb. It causes pain that is often worst around periods.
incidence: {10: 0, 16: 150, 25: 450, 35: 450, 46: 150, 56: 3, 65: 0}
female: 1
risks: {postmenopausal: 0.03, pregnant: 0.1, hysterectomy: 0.2, family_same_problem: 3, previous_childbirth: 0.6}
duration: [2mo, 6y]
choices: {onset: [gradual], severity: [moderate, severe]}
opens: [painful_periods, abdominal_pain, painful_sex, infertility]
findings:
  0.92: [painful_periods, abdominal_pain_lower, painful_sex_deep, back_pain_lower]
  usual: [abdominal_pain, abdominal_pain_recurrent, abdominal_pain_cramping]
  0.6: [painful_sex, symptoms_recurrent]
  common: [heavy_periods, fatigue, back_pain, symptoms_before_periods, abdominal_pain_lower_middle,
      anal_pain_on_passing_stool, vaginal_bleeding_between_periods]
  0.3: [infertility, bloating, abdominal_pain_severe]
  occasional: [anal_pain, nausea, constipation, diarrhoea, vaginal_bleeding, pelvic_pressure, irregular_periods,
      abdominal_pain_tender, abdominal_pain_to_back, abdominal_pain_lower_one_side, adnexal_mass, abdominal_pain_dull,
      abdominal_pain_sharp, abdominal_pain_constant, abdominal_pain_right_lower, abdominal_pain_left_lower]
  0.1: [dysuria, urinary_frequency, low_mood]
  0.08: [vomiting, symptoms_mid_cycle, tenesmus, bladder_pain_on_filling, alternating_bowel_habit, dizziness]
  rare: [blood_in_stool, leg_pain, cervical_motion_tenderness]
  0.03: [blood_in_urine]
  against: [fever, missed_period, vaginal_discharge_foul]
urgency: soon
lasts: ongoing
resources: [labs, scan]
care: [pain_relief]
advice: [Keep a diary of the pain and your periods., A heat pad may help.]
watch: [The pain is sudden or much worse than usual., You have pain and could be pregnant.]
