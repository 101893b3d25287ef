name: Proctitis
lay: Inflamed end of the bowel
aka: [rectal inflammation, infectious proctitis, radiation proctitis, ulcerative proctitis, gonococcal proctitis]
icd10: K62.89
about: The last part of the bowel is inflamed. Infection, radiotherapy or colitis can cause it.
incidence: {8: 0, 25: 30, 50: 20, 80: 15}
female: 0.35
risks: {anal_sex: 30, new_sexual_partner: 4, previous_sti: 3, hiv: 6, inflammatory_bowel_history: 12,
    radiation_exposure: 15}
duration: [3d, 2mo]
choices: {onset: [days, gradual], severity: [moderate, mild]}
opens: [anal_pain, tenesmus, blood_in_stool, anal_discharge]
findings:
  0.85: [swollen_glands_groin]
  0.82: [tenesmus]
  0.62: [anal_pain, anal_pain_on_passing_stool, blood_in_stool, blood_in_stool_on_paper, mucus_in_stool, bowel_urgency]
  common: [anal_discharge, abdominal_pain_lower, abdominal_pain_cramping, genital_sores_painful]
  0.25: [diarrhoea, constipation, anal_itch, sti_test_positive, blood_in_stool_mixed]
  occasional: [anal_pain_constant_throbbing, symptoms_recurrent]
  0.12: [abdominal_pain, fever, swollen_glands, bloody_diarrhoea, genital_sores, malaise]
  0.1: [bowel_incontinence, change_in_bowel_habit, abdominal_pain_left_lower, fatigue, pelvic_pressure]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: [1w, 6w]
care: [no_sex_until_seen]
advice: [Swabs can show if an infection is the cause.]
watch: ['You get a fever, severe pain or heavy bleeding.']
