name: Pelvic inflammatory disease
lay: Infection of the womb and tubes
aka: [PID, salpingitis, pelvic infection]
icd10: N73.9
about: An infection has spread from the vagina to the womb and tubes. Quick treatment protects the chance of having children.
incidence: {11: 0, 16: 300, 22: 650, 35: 330, 50: 60, 70: 5}
female: 1
risks: {new_sexual_partner: 4, previous_sti: 3.5, intrauterine_device: 1.5, hysterectomy: 0.05, pregnant: 0.1}
duration: [1d, 4w]
choices: {onset: [days, gradual], severity: [moderate, mild, severe]}
opens: [abdominal_pain, vaginal_discharge, painful_sex]
findings:
  0.95: [abdominal_pain, abdominal_pain_lower]
  usual: [vaginal_discharge, abdominal_pain_tender, cervical_motion_tenderness, painful_sex_deep,
      vaginal_bleeding_between_periods, back_pain_lower]
  0.6: [vaginal_bleeding_light]
  0.55: [painful_sex, abdominal_pain_constant, vaginal_discharge_yellow_green]
  common: [abdominal_pain_lower_middle, vaginal_discharge_foul, vaginal_bleeding_after_sex, malaise,
      raised_crp_or_esr, raised_white_cells, sti_test_positive, abdominal_pain_dull, abdominal_pain_lower_one_side]
  0.35: [fever, vaginal_bleeding]
  occasional: [nausea, dysuria, chills, back_pain, painful_periods, heavy_periods, pelvic_pressure,
      abdominal_pain_worse_movement, abdominal_pain_cramping, abdominal_pain_right_lower, abdominal_pain_left_lower,
      fatigue, abdominal_guarding, appetite_loss, abdominal_pain_sharp, abdominal_pain_to_back,
      vaginal_discharge_fishy, high_fever, fast_pulse]
  0.1: [vomiting, abdominal_pain_severe, rebound_tenderness, adnexal_mass, urinary_frequency, irregular_periods]
  0.06: [abdominal_pain_right_upper, bloating, infertility, genital_itch, body_aches]
  rare: [diarrhoea]
  against: [pregnancy_test_positive, abdominal_pain_moved_to_right_lower, vaginal_discharge_thick_white]
urgency: today
raises:
  - {when: {any: [pregnant, missed_period, high_fever, vomiting_persistent]}, to: emergency}
service: sexual_health
lasts: [1w, 3w]
resources: [labs, scan, injected_drugs]
care: [pain_relief, no_sex_until_seen]
advice: [Do a pregnancy test if there is any chance you are pregnant., Recent partners will need tests too.]
watch: ['The pain becomes very bad, or you get a high fever or vomiting.', A pregnancy test is positive.]
