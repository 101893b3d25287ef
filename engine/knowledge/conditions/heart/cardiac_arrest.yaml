name: Cardiac arrest
lay: Heart has stopped
aka: [sudden cardiac arrest, ventricular fibrillation, cardiopulmonary arrest, asystole]
icd10: I46.9
about: The heart has stopped pumping. CPR and a defibrillator are needed at once.
incidence: {0: 15, 5: 2, 25: 7, 50: 55, 80: 300}
female: 0.35
risks: {coronary_disease: 5, heart_failure_history: 5, family_sudden_death: 3, heart_disease: 2, stimulant_use: 3,
    diabetes: 1.8, smoker: 2, hypertension: 1.5}
duration: [1min, 20min]
choices: {onset: [sudden], severity: [severe]}
opens: [unresponsive, not_breathing, fainting]
findings:
  always: [unresponsive]
  0.9: [not_breathing]
  usual: [fainting, fainting_without_warning, ecg_other_arrhythmia]
  common: [blue_lips, pallor]
  occasional: [chest_pain, breathlessness, fainting_on_exertion, chest_pain_pressure, chest_pain_central]
  rare: [seizure, palpitations, dizziness, sweating]
  against: [fainting_quick_recovery]
urgency: ambulance
lasts: [1d, 3mo]
resources: [labs, ecg_xray, injected_drugs, specialist, procedure]
first_aid: cpr
advice: ['Start CPR now, and send someone for a defibrillator.']
watch: [Keep going until help takes over or the person wakes.]
