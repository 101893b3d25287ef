name: Supraventricular tachycardia
lay: Attacks of very fast heartbeat (SVT)
aka: [svt, psvt, paroxysmal supraventricular tachycardia, avnrt]
icd10: I47.10
about: A fault in the heart's wiring makes it suddenly beat very fast. Attacks often stop by themselves and can be treated.
incidence: {0: 25, 5: 15, 20: 60, 50: 90, 75: 130}
female: 0.63
risks: {high_caffeine: 1.6, stimulant_use: 2.5, congenital_heart_disease: 4, pregnant: 1.8,
    recent_binge_drinking: 1.5, recent_stress: 1.3}
duration: [15min, 1y]
choices: {onset: [sudden], severity: [moderate, severe]}
opens: [palpitations, fast_pulse, dizziness]
findings:
  always: [palpitations]
  0.85: [palpitations_sudden_start_stop, fast_pulse, lightheaded]
  usual: [very_fast_pulse, ecg_other_arrhythmia, fainting_quick_recovery]
  0.55: [palpitations_ongoing, symptoms_recurrent, dizziness]
  common: [breathlessness, breathlessness_sudden, breathlessness_episodic, palpitations_at_rest]
  0.3: [anxiety, chest_tightness]
  occasional: [chest_pain, sweating, fatigue, general_weakness, palpitations_on_exertion, breathlessness_at_rest,
      chest_pain_pressure, chest_pain_central, bounding_pulse]
  0.1: [nausea, pallor, polyuria]
  rare: [fainting, low_blood_pressure_reading, tremor, sense_of_doom]
  against: [palpitations_irregular, palpitations_skipped_beats, fever]
varies:
  - when: age < 2y
    findings:
      common: [poor_feeding, irritable_child, pallor, fast_breathing]
      occasional: [sweaty_breathless_feeding]
urgency: today
raises:
  - {when: {any: [palpitations_ongoing, very_fast_pulse, fainting, age < 2y]}, to: emergency}
  - {when: {all: [palpitations_ongoing, {any: [chest_pain, fainting]}]}, to: ambulance}
lasts: [10min, 1d]
resources: [labs, ecg_xray, injected_drugs]
care: [no_driving]
advice:
  - Sit or lie down during an attack.
  - If a doctor has taught you a way to stop attacks, try it.
  - Note your pulse and how long the attack lasts.
watch: [An attack lasts more than 20 minutes., 'You have chest pain, feel faint or are short of breath.']
