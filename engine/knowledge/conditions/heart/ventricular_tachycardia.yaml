name: Ventricular tachycardia
lay: Dangerous fast heart rhythm
aka: [VT, V-tach, ventricular arrhythmia, broad complex tachycardia]
icd10: I47.20
about: The main pumping chambers are beating far too fast. The heart could stop without quick treatment.
incidence: {0: 0.5, 25: 2, 50: 14, 75: 65}
female: 0.25
risks: {coronary_disease: 8, heart_failure_history: 8, pacemaker: 4, family_sudden_death: 4, stimulant_use: 3,
    heart_valve_disease: 2.5, congenital_heart_disease: 4}
duration: [5min, 1d]
choices: {onset: [sudden], severity: [severe, moderate]}
opens: [palpitations, fainting, dizziness]
findings:
  always: [ecg_other_arrhythmia]
  usual: [palpitations, fast_pulse, very_fast_pulse, dizziness, lightheaded]
  common: [fainting, fainting_without_warning, breathlessness, chest_pain, palpitations_sudden_start_stop,
      palpitations_ongoing, sweating, cold_sweat, low_blood_pressure_reading, breathlessness_sudden,
      fainting_quick_recovery]
  occasional: [chest_tightness, chest_pain_pressure, pallor, general_weakness, anxiety, nausea, fainting_on_exertion,
      palpitations_on_exertion, palpitations_at_rest, breathlessness_at_rest, fatigue, symptoms_recurrent]
  rare: [confusion, unresponsive, defibrillator_shock]
  against: [fever]
urgency: ambulance
lasts: [1d, 2w]
resources: [labs, ecg_xray, injected_drugs, specialist, procedure]
advice: [Lie down and keep someone with you.]
watch: ['If the person collapses and is not breathing normally, start CPR.']
