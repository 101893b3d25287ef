name: Hypertrophic cardiomyopathy
lay: Thickened heart muscle
aka: [HCM, HOCM, hypertrophic obstructive cardiomyopathy, asymmetric septal hypertrophy]
icd10: I42.2
about: The heart muscle is too thick, often from birth genes. Exercise can bring on fainting or chest pain.
incidence: {0: 1, 8: 1, 17: 8, 45: 9, 80: 7}
female: 0.38
risks: {family_sudden_death: 25, family_heart_disease: 2.5, strenuous_exercise: 2.5, family_same_problem: 4}
duration: [1h, 1y]
choices: {onset: [gradual, sudden], severity: [moderate, mild]}
opens: [fainting, breathlessness, chest_pain, palpitations, dizziness]
findings:
  usual: [breathlessness, breathlessness_on_exertion, heart_murmur, fainting_on_exertion, chest_pain_on_exertion,
      fainting_quick_recovery, lightheaded, heart_murmur_ejection_systolic, dizziness_on_exertion]
  common: [fainting, chest_pain, palpitations, dizziness, fatigue, reduced_exercise_tolerance,
      chest_pain_eased_by_rest, chest_pain_central, fainting_without_warning, symptoms_recurrent,
      palpitations_on_exertion]
  occasional: [chest_pain_pressure, chest_tightness, fainting_recurrent, fast_pulse, ecg_ischaemia,
      ecg_other_arrhythmia, no_symptoms, palpitations_sudden_start_stop, palpitations_irregular,
      breathlessness_progressive]
  rare: [breathlessness_lying_flat, unresponsive, breathlessness_waking_at_night]
  against: [fever]
urgency: today
raises:
  - {when: fainting, to: emergency}
lasts: ongoing
resources: [labs, ecg_xray, scan, specialist]
advice: [Do no sport until your heart has been checked.]
watch: ['You faint, or have chest pain that does not settle.']
