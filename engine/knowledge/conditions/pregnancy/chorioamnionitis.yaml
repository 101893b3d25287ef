name: Chorioamnionitis
lay: Infection in the womb during pregnancy
aka: [intra-amniotic infection, amnionitis, intrauterine infection]
icd10: O41.1290
about: The fluid and sac around the baby are infected. It needs antibiotics in hospital at once.
incidence: {11: 0, 16: 8, 24: 28, 32: 32, 41: 9, 48: 0.3, 55: 0}
female: 1
risks: {pregnancy_over_20_weeks: 8, previous_sti: 1.6, pregnancy_early: 0.1}
requires: [pregnant]
duration: [4h, 3d]
choices: {onset: [hours, days], severity: [severe, moderate]}
opens: [fever, abdominal_pain, vaginal_discharge, waters_broken]
findings:
  0.93: [fever]
  usual: [abdominal_pain, abdominal_pain_lower, abdominal_pain_tender, vaginal_discharge_foul, fast_pulse, malaise,
      raised_white_cells, raised_crp_or_esr, back_pain_lower]
  0.6: [waters_broken, vaginal_discharge]
  common: [chills, contractions, high_fever, abdominal_pain_constant, fatigue, abdominal_pain_cramping]
  occasional: [rigors, reduced_fetal_movement, vaginal_discharge_yellow_green, nausea, sweating, back_pain,
      feels_very_ill, hard_tender_womb]
  0.1: [body_aches, appetite_loss, headache, pelvic_pressure]
  rare: [vaginal_bleeding, vomiting]
urgency: emergency
service: maternity
lasts: [3d, 2w]
resources: [labs, iv_fluids, injected_drugs, specialist]
care: [no_driving]
advice: [Call your maternity unit and go in now.]
watch: ['You become confused, faint or breathless.']
