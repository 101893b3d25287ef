name: Hyperkalaemia
lay: High potassium
aka: [hyperkalemia, potassium excess, potassium toxicity]
icd10: E87.5
about: Too much potassium can weaken muscles and stop the heart. It needs quick treatment.
incidence: {0: 0.5, 30: 2, 60: 18, 85: 70}
female: 0.42
risks: {kidney_disease: 20, dialysis: 25, ace_inhibitor: 4, diabetes: 2, heart_failure_history: 3, nsaid_use: 1.6,
    diuretic: 1.8, new_medicine: 2}
duration: [4h, 1w]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [general_weakness, palpitations, limb_weakness]
findings:
  always: [high_potassium]
  usual: [general_weakness, raised_creatinine, fatigue, leg_weakness]
  common: [palpitations, ecg_other_arrhythmia, nausea, limb_weakness]
  occasional: [slow_pulse, numbness, dizziness, reduced_urine, muscle_cramps, breathlessness, malaise, no_symptoms,
      palpitations_skipped_beats, palpitations_irregular, lightheaded, both_legs_weak, metabolic_acidosis,
      cannot_stand, numbness_around_mouth]
  rare: [chest_pain, fainting, vomiting, muscle_twitching, diarrhoea, absent_reflexes, leg_swelling, body_aches]
  against: [fever]
urgency: emergency
raises:
  - {when: {any: [fainting, slow_pulse]}, to: ambulance}
lasts: [1d, 1w]
resources: [labs, ecg_xray, iv_fluids, injected_drugs]
advice: [Bring all your medicines. Avoid salt substitutes.]
watch: [You faint or get chest pain.]
