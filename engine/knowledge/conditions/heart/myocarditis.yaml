name: Acute myocarditis
lay: Inflamed heart muscle
aka: [myocarditis, viral myocarditis, inflammatory cardiomyopathy]
icd10: I40.9
about: The heart muscle is inflamed, often after a virus. It may pump weakly or beat unevenly.
incidence: {0: 4, 8: 2, 20: 22, 40: 14, 80: 7}
female: 0.3
risks: {recent_cold: 6, recent_gastroenteritis: 3, recent_sore_throat: 2, recent_vaccination: 2,
    autoimmune_history: 2, recent_covid: 4}
duration: [1d, 3w]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [chest_pain, breathlessness, palpitations, fatigue]
findings:
  usual: [chest_pain, breathlessness, fatigue, breathlessness_on_exertion, raised_troponin, raised_crp_or_esr,
      chest_pain_central, leg_swelling_both, lightheaded]
  common: [palpitations, fever, fast_pulse, malaise, body_aches, chest_pain_sharp, chest_pain_at_rest,
      reduced_exercise_tolerance, raised_bnp, chest_pain_over_15_minutes]
  occasional: [chest_pain_pleuritic, chest_pain_pressure, chest_pain_worse_lying, chest_tightness,
      breathlessness_lying_flat, breathlessness_at_rest, leg_swelling, dizziness, cough, general_weakness,
      third_heart_sound, ecg_st_elevation, ecg_other_arrhythmia, crackles, chest_pain_dull, chest_pain_one_sided,
      chest_pain_better_leaning_forward, chest_pain_to_arm_or_jaw, breathlessness_progressive, palpitations_irregular,
      fast_breathing, headache, chills, raised_ck, ecg_ischaemia, palpitations_skipped_beats]
  rare: [fainting, nausea, sweating, sore_throat, joint_pain, vomiting, abdominal_pain, low_blood_pressure_reading,
      pallor, raised_jvp, pericardial_rub]
varies:
  - when: age < 5y
    findings:
      usual: [poor_feeding, fast_breathing, fast_pulse]
      common: [irritable_child, pallor, vomiting]
      rare: [chest_pain, palpitations]
urgency: emergency
raises:
  - {when: fainting, to: ambulance}
lasts: [2w, 3mo]
resources: [labs, ecg_xray, scan, specialist]
advice: ['Rest, and do no sport until a doctor says it is safe.']
watch: [You faint or struggle to breathe.]
