name: Priapism
lay: An erection that will not go down
aka: [ischaemic priapism, low-flow priapism, persistent erection]
icd10: N48.30
about: Blood is trapped in the penis. After four hours it can cause lasting harm.
incidence: {2: 0.3, 15: 3, 38: 7, 75: 3}
female: 0
risks: {sickle_cell: 100, erection_medicine: 20, antipsychotic_use: 4, antidepressant_use: 3, stimulant_use: 5,
    new_medicine: 3, spinal_cord_injury_history: 4, family_blood_disorder: 2, recent_binge_drinking: 1.5}
duration: [3h, 1d]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [prolonged_erection]
findings:
  always: [prolonged_erection]
  0.6: [penile_soreness]
  occasional: [symptoms_recurrent, anxiety]
  0.1: [perineal_pain, urinary_retention, dysuria, weak_stream, groin_pain]
  against: [fever]
urgency: emergency
lasts: [4h, 2d]
resources: [labs, injected_drugs, specialist, procedure]
advice: [Go now., Tell the team about any medicines or drugs taken.]
watch: [You cannot pass urine.]
