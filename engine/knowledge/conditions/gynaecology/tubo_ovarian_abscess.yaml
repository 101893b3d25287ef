name: Tubo-ovarian abscess
lay: Pus around a tube and ovary
aka: [tubal abscess, pyosalpinx, ovarian abscess]
icd10: N70.93
about: An infection has formed a pocket of pus around a tube and ovary.
incidence: {12: 0, 22: 14, 38: 18, 60: 2, 80: 0.5}
female: 1
risks: {previous_sti: 5, new_sexual_partner: 3, intrauterine_device: 3, fertility_treatment: 3, diabetes: 1.6,
    hysterectomy: 0.1, pregnant: 0.1}
duration: [2d, 2w]
choices: {onset: [days], severity: [severe, moderate]}
opens: [abdominal_pain, fever, vaginal_discharge]
findings:
  always: [abdominal_pain, abdominal_pain_lower]
  usual: [abdominal_pain_lower_one_side, abdominal_pain_tender, abdominal_pain_constant, fever, adnexal_mass,
      cervical_motion_tenderness, raised_white_cells, raised_crp_or_esr, malaise]
  common: [abdominal_pain_severe, abdominal_pain_right_lower, abdominal_pain_left_lower, high_fever, chills,
      vaginal_discharge, vaginal_discharge_yellow_green, vaginal_discharge_foul, nausea, vomiting, back_pain_lower,
      vaginal_bleeding_between_periods]
  occasional: [painful_sex, painful_sex_deep, vaginal_bleeding, fast_pulse, back_pain, appetite_loss,
      abdominal_guarding, abdominal_pain_dull, abdominal_pain_lower_middle, sti_test_positive,
      vaginal_bleeding_after_sex, vaginal_bleeding_light]
  rare: [dysuria, diarrhoea, abdominal_pain_cramping, abdominal_pain_sharp, abdominal_pain_to_back,
      abdominal_pain_worse_movement, fatigue, heavy_periods, painful_periods, pelvic_pressure, vaginal_discharge_fishy]
urgency: emergency
lasts: [2w, 6w]
resources: [labs, scan, iv_fluids, injected_drugs, specialist]
advice: [Do not eat until you have been seen.]
watch: [You feel faint or the pain spreads over the whole belly.]
