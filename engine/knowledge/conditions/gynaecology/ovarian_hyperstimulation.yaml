name: Ovarian hyperstimulation syndrome
lay: Swollen ovaries after fertility treatment
aka: [OHSS, hyperstimulation of ovaries, ovarian hyperstimulation]
icd10: N98.1
about: Fertility drugs have made the ovaries swell and leak fluid into the belly.
incidence: {18: 0, 27: 6, 34: 14, 43: 3, 50: 0}
female: 1
risks: {polycystic_ovary_history: 4}
requires: [fertility_treatment]
duration: [1d, 10d]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [bloating, abdominal_pain, abdominal_swelling, nausea]
findings:
  0.9: [bloating, abdominal_pain, abdominal_swelling]
  usual: [nausea, abdominal_pain_lower, adnexal_mass, leg_swelling_both, lightheaded]
  common: [vomiting, weight_gain, ascites, abdominal_pain_tender, abdominal_pain_constant, bloating_persistent]
  0.3: [breathlessness, reduced_urine]
  occasional: [diarrhoea, thirst, early_fullness, pelvic_pressure, leg_swelling, dizziness, pregnancy_test_positive,
      fatigue, dark_urine, appetite_loss, abdominal_pain_all_over, abdominal_pain_cramping, fast_pulse,
      raised_white_cells, high_haemoglobin]
  against: [fever]
urgency: today
raises:
  - {when: {any: [breathlessness, reduced_urine, chest_pain, leg_swelling_one_sided]}, to: emergency}
lasts: [1w, 3w]
resources: [labs, scan, iv_fluids]
advice: [Call your fertility clinic now., 'Drink when thirsty, and avoid hard exercise and sex.']
watch: ['You get short of breath, pass little urine or have a swollen leg.']
