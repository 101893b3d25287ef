name: Acute pericarditis
lay: Inflamed lining of the heart
aka: [pericarditis, viral pericarditis, myopericarditis]
icd10: I30.9
about: The thin sac round the heart is inflamed, often after a virus. Tests are needed to rule out other heart problems.
incidence: {0: 0.5, 10: 4, 20: 35, 50: 30, 80: 22}
female: 0.35
risks: {recent_cold: 4, recent_gastroenteritis: 2, autoimmune_history: 4, kidney_disease: 3, active_cancer: 3,
    recent_surgery: 2, recent_covid: 2, recent_sore_throat: 2, coronary_disease: 1.5, radiation_exposure: 2}
duration: [4h, 2w]
choices: {onset: [hours, days, sudden], severity: [moderate, severe]}
opens: [chest_pain, shoulder_pain]
findings:
  always: [chest_pain]
  usual: [chest_pain_sharp, chest_pain_pleuritic, chest_pain_worse_lying, chest_pain_better_leaning_forward,
      chest_pain_central, chest_pain_at_rest, chest_pain_over_15_minutes, raised_crp_or_esr, cough_dry]
  common: [fever, malaise, fatigue, ecg_st_elevation, pericardial_rub, chest_pain_one_sided]
  0.3: [breathlessness, fast_pulse, chest_pain_to_arm_or_jaw, chest_pain_sudden, body_aches, raised_white_cells]
  occasional: [palpitations, cough, shoulder_pain, chest_pain_to_back, chest_pain_severe, chest_pain_worse_movement,
      raised_troponin, chills, breathlessness_lying_flat, chest_pain_dull, chest_pain_on_swallowing,
      chest_pain_pressure, anxiety, symptoms_recurrent, xray_effusion]
  0.15: [shoulder_tip_pain]
  0.1: [chest_tightness, neck_pain, sweating]
  rare: [back_pain, general_weakness, runny_nose]
  against: [chest_pain_tender, chest_pain_eased_by_rest, high_fever]
urgency: emergency
raises:
  - {when: {any: [fainting, breathlessness_at_rest]}, to: ambulance}
lasts: [1w, 6w]
resources: [labs, ecg_xray, scan]
care: [rest]
advice: [Sit up and lean forward if it eases the pain., Do not exercise until a doctor says it is safe.]
watch: [You feel faint or short of breath., The pain becomes heavy or crushing.]
