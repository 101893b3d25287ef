name: Atrial flutter
lay: Heart flutter rhythm
aka: [typical atrial flutter, auricular flutter, atrial flutter with block]
icd10: I48.92
about: The top of the heart is beating very fast in a loop. It needs treatment to slow it and prevent clots.
incidence: {15: 0, 35: 5, 60: 65, 82: 300}
female: 0.3
risks: {heart_disease: 3, atrial_fibrillation_history: 4, copd_history: 2.5, hypertension: 1.6, heavy_alcohol: 2,
    recent_surgery: 2, thyroid_history: 1.8, heart_failure_history: 2.5, obesity: 1.4}
duration: [2h, 2w]
choices: {onset: [sudden, hours], severity: [moderate]}
opens: [palpitations, breathlessness, fast_pulse]
findings:
  0.9: [fast_pulse]
  usual: [palpitations, palpitations_ongoing, ecg_other_arrhythmia, breathlessness_on_exertion, lightheaded,
      leg_swelling_both]
  0.6: [very_fast_pulse]
  common: [breathlessness, fatigue, dizziness, reduced_exercise_tolerance, palpitations_at_rest]
  occasional: [palpitations_sudden_start_stop, chest_tightness, chest_pain, general_weakness, anxiety,
      symptoms_recurrent, palpitations_on_exertion, irregular_pulse, malaise, dizziness_on_exertion]
  0.1: [palpitations_irregular]
  rare: [fainting, leg_swelling, sweating, polyuria, low_blood_pressure_reading, palpitations_skipped_beats]
  against: [fever]
urgency: today
raises:
  - {when: {any: [chest_pain, fainting, very_fast_pulse, breathlessness_at_rest]}, to: emergency}
lasts: [1d, 6w]
resources: [labs, ecg_xray, injected_drugs, specialist]
advice: ['Rest, and avoid alcohol and caffeine.']
watch: ['You get chest pain, faint, or go weak on one side.']
