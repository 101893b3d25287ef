name: Complete heart block
lay: Heart block
aka: [third-degree heart block, third-degree AV block, atrioventricular block, Stokes-Adams attack]
icd10: I44.2
about: The signal that drives the heartbeat is blocked, so the pulse is very slow. A pacemaker usually fixes it.
incidence: {0: 0.5, 35: 1, 55: 8, 72: 55, 88: 200}
female: 0.42
risks: {coronary_disease: 3, beta_blocker: 2.5, digoxin: 3, calcium_blocker: 1.5, heart_valve_disease: 2,
    hypertension: 1.4, heart_failure_history: 2}
duration: [1h, 3w]
choices: {onset: [sudden, days], severity: [moderate, severe]}
opens: [fainting, dizziness, slow_pulse, fatigue]
findings:
  always: [ecg_other_arrhythmia]
  usual: [slow_pulse, dizziness, lightheaded, fatigue, fainting_without_warning, fainting_quick_recovery,
      breathlessness_on_exertion]
  common: [fainting, breathlessness, fainting_recurrent, general_weakness, reduced_exercise_tolerance]
  occasional: [chest_pain, palpitations, pallor, low_blood_pressure_reading, recurrent_falls, confusion,
      chest_tightness, unsteady, dizziness_on_exertion, palpitations_skipped_beats, symptoms_recurrent,
      fainting_on_exertion, malaise]
  rare: [leg_swelling, nausea, sweating, injury, injury_fall, seizure, cold_hands_feet, raised_jvp]
  against: [fast_pulse, fever]
urgency: ambulance
lasts: [1d, 2w]
resources: [labs, ecg_xray, specialist, procedure]
advice: ['Lie down, and do not drive.']
watch: ['If the person collapses and is not breathing normally, start CPR.']
