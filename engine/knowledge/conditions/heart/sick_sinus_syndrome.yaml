name: Sick sinus syndrome
lay: Faulty natural pacemaker
aka: [sinus node dysfunction, tachy-brady syndrome, symptomatic sinus bradycardia]
icd10: I49.5
about: The heart's own pacemaker is wearing out. The pulse can be too slow, or swing between slow and fast.
incidence: {20: 0, 45: 4, 65: 40, 85: 200}
female: 0.5
risks: {atrial_fibrillation_history: 4, beta_blocker: 2.5, coronary_disease: 2, hypertension: 1.4, digoxin: 2.5,
    calcium_blocker: 1.6}
duration: [3d, 9mo]
choices: {onset: [gradual, sudden], severity: [moderate, mild]}
opens: [dizziness, fainting, slow_pulse, fatigue, palpitations]
findings:
  usual: [dizziness, lightheaded, slow_pulse, fatigue, ecg_other_arrhythmia, symptoms_recurrent,
      fainting_quick_recovery]
  common: [fainting, palpitations, reduced_exercise_tolerance, fainting_without_warning, fainting_recurrent,
      breathlessness_on_exertion]
  occasional: [breathlessness, palpitations_irregular, palpitations_skipped_beats, fast_pulse, general_weakness,
      recurrent_falls, irregular_pulse, dizziness_on_exertion, palpitations_sudden_start_stop, unsteady]
  rare: [chest_pain, confusion, poor_concentration, ecg_atrial_fibrillation, memory_loss, low_blood_pressure_reading]
  against: [fever]
urgency: today
raises:
  - {when: fainting, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray, specialist]
advice: [Do not drive or climb ladders. Bring a list of your medicines.]
watch: [You faint or get chest pain.]
