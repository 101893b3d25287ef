name: Long QT syndrome
lay: Long QT heart rhythm problem
aka: [LQTS, prolonged QT interval, torsades de pointes, Romano-Ward syndrome]
icd10: I45.81
about: The heart takes too long to reset between beats. This can cause sudden faints and dangerous rhythms.
incidence: {0: 1, 13: 4, 30: 2.5, 70: 2}
female: 0.62
risks: {family_sudden_death: 30, antipsychotic_use: 4, new_medicine: 3, antidepressant_use: 2, swimming: 2,
    antisickness_medicine: 2, recent_antibiotics: 1.5, family_same_problem: 4, diuretic: 1.5}
duration: [10min, 1y]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [fainting, palpitations, seizure]
findings:
  always: [ecg_long_qt]
  usual: [fainting, fainting_without_warning, fainting_quick_recovery]
  common: [fainting_on_exertion, fainting_recurrent, palpitations, symptoms_recurrent, fainting_on_startle]
  occasional: [seizure, dizziness, lightheaded, palpitations_sudden_start_stop, fainting_with_trigger, pallor,
      low_potassium, ecg_other_arrhythmia, palpitations_on_exertion, fast_pulse]
  rare: [hearing_loss, unresponsive, injury, injury_fall, near_drowning]
  against: [fever, heart_murmur]
urgency: emergency
lasts: ongoing
resources: [labs, ecg_xray, specialist]
advice: ['Do not swim, drive or play sport. Bring all your medicines.']
watch: ['If the person collapses and is not breathing normally, start CPR.']
