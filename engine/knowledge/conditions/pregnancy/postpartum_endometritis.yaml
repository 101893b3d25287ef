name: Postpartum endometritis
lay: Womb infection after giving birth
aka: [puerperal sepsis, endometritis, puerperal fever, endomyometritis]
icd10: O86.12
about: The womb lining has become infected after a birth. It needs antibiotics quickly.
incidence: {11: 0, 16: 20, 24: 75, 32: 100, 41: 28, 48: 1, 55: 0}
female: 1
risks: {recent_surgery: 4, diabetes: 1.5, obesity: 1.5, previous_caesarean: 4}
requires: [postpartum]
duration: [8h, 5d]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [fever, abdominal_pain, vaginal_discharge, vaginal_bleeding]
findings:
  0.88: [fever, abdominal_pain, abdominal_pain_lower, vaginal_discharge_foul]
  usual: [vaginal_discharge, abdominal_pain_tender, malaise, raised_white_cells, raised_crp_or_esr]
  common: [chills, vaginal_bleeding, fast_pulse, abdominal_pain_lower_middle, abdominal_pain_constant, fatigue,
      high_fever, enlarged_uterus, cervical_motion_tenderness]
  occasional: [rigors, headache, appetite_loss, nausea, body_aches, abdominal_pain_cramping, feels_very_ill, sweating,
      vaginal_discharge_yellow_green, general_weakness, pelvic_pressure, vaginal_bleeding_heavy]
  0.08: [dizziness, dysuria]
  rare: [back_pain, vomiting]
  against: [breast_redness]
urgency: emergency
service: maternity
lasts: [1w, 2w]
resources: [labs, scan, injected_drugs]
advice: [Call your maternity unit and go in now.]
watch: ['You become confused, faint or bleed heavily.']
