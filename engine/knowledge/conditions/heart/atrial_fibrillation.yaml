name: Atrial fibrillation
lay: Irregular heartbeat (atrial fibrillation)
aka: [af, afib, a-fib, paroxysmal atrial fibrillation]
icd10: I48.91
about: The top of the heart beats in a fast, uneven way. Treatment eases symptoms and lowers the risk of a stroke.
incidence: {10: 0, 20: 8, 40: 60, 60: 400, 80: 1700}
female: 0.43
risks: {atrial_fibrillation_history: 15, hypertension: 1.8, heart_valve_disease: 3, heart_failure_history: 3,
    coronary_disease: 1.6, thyroid_history: 1.8, heavy_alcohol: 2, recent_binge_drinking: 3, obesity: 1.5,
    diabetes: 1.3, high_caffeine: 1.3, copd_history: 1.6, recent_surgery: 2, previous_stroke: 1.6}
duration: [1h, 3mo]
choices: {onset: [sudden, hours, days], severity: [moderate, mild]}
opens: [palpitations, breathlessness, fast_pulse, dizziness, fatigue]
findings:
  0.93: [ecg_atrial_fibrillation, irregular_pulse]
  0.88: [palpitations_irregular]
  0.8: [palpitations, lightheaded, breathlessness_on_exertion]
  usual: [leg_swelling_both, ankle_swelling, fainting_quick_recovery]
  0.6: [fast_pulse, palpitations_ongoing]
  common: [breathlessness, fatigue, palpitations_sudden_start_stop, reduced_exercise_tolerance, palpitations_at_rest]
  0.3: [dizziness, symptoms_recurrent, palpitations_skipped_beats, very_fast_pulse]
  occasional: [chest_tightness, general_weakness, anxiety, palpitations_on_exertion, breathlessness_episodic,
      breathlessness_sudden, dizziness_on_exertion, malaise]
  0.12: [chest_pain, sweating, breathlessness_at_rest, heart_murmur, raised_bnp]
  rare: [fainting, polyuria, leg_swelling, no_symptoms, nausea, low_blood_pressure_reading, breathlessness_lying_flat,
      insomnia]
urgency: today
raises:
  - {when: {any: [chest_pain, fainting, breathlessness_at_rest, pulse > 130, {all: [palpitations_ongoing, {any:
        [breathlessness, lightheaded]}]}]}, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray, injected_drugs]
advice: ['Rest, and avoid alcohol and caffeine.', Count your pulse for a minute and write it down.]
watch:
  - You have chest pain, faint or get short of breath.
  - Call an ambulance for a drooping face, a weak arm or slurred speech.
