name: Wolff-Parkinson-White syndrome
lay: Extra electrical pathway in the heart
aka: [WPW, WPW syndrome, pre-excitation syndrome, atrioventricular re-entrant tachycardia]
icd10: I45.6
about: An extra pathway in the heart lets the beat race suddenly. It can usually be cured.
incidence: {0: 5, 8: 4, 20: 9, 45: 4, 80: 1}
female: 0.4
risks: {congenital_heart_disease: 5, family_sudden_death: 2, strenuous_exercise: 1.5}
duration: [20min, 2y]
choices: {onset: [sudden], severity: [moderate]}
opens: [palpitations, fast_pulse, dizziness, fainting]
findings:
  always: [palpitations, ecg_other_arrhythmia]
  usual: [palpitations_sudden_start_stop, fast_pulse, symptoms_recurrent, lightheaded, ecg_delta_wave,
      fainting_quick_recovery]
  common: [very_fast_pulse, dizziness, breathlessness, palpitations_at_rest, breathlessness_episodic]
  occasional: [fainting, chest_pain, chest_tightness, anxiety, palpitations_ongoing, sweating, fatigue,
      fainting_on_exertion, palpitations_on_exertion, fainting_without_warning, palpitations_irregular]
  rare: [pallor, nausea, general_weakness]
  against: [fever]
varies:
  - when: age < 2y
    findings:
      common: [poor_feeding, irritable_child, pallor, fast_breathing]
      rare: [palpitations]
urgency: today
raises:
  - {when: {any: [palpitations_ongoing, fainting, chest_pain]}, to: emergency}
lasts: ongoing
resources: [ecg_xray, specialist]
advice: [Sit or lie down during an attack. Avoid sport until you are seen.]
watch: ['The racing does not stop, or you faint.']
