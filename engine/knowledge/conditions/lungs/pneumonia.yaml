name: Community-acquired pneumonia
lay: Pneumonia
aka: [pneumonia, lung infection, bacterial pneumonia, lobar pneumonia, bronchopneumonia,
    lower respiratory tract infection]
icd10: J18.9
about: Part of a lung is infected and filled with fluid. It often needs antibiotics, and sometimes hospital care.
incidence: {0: 1800, 3: 2200, 10: 700, 25: 350, 50: 600, 70: 1700, 85: 4000}
risks: {smoker: 2, copd_history: 3, asthma_history: 1.5, other_lung_disease: 2.5, weak_immunity: 3, heavy_alcohol: 2,
    diabetes: 1.4, heart_failure_history: 1.8, frailty: 2, recent_cold: 2, recent_hospital_stay: 2,
    dementia_history: 2, sickle_cell: 3, sick_contact: 1.5, ex_smoker: 1.3, previous_stroke: 1.6, kidney_disease: 1.5,
    steroid_use: 1.6, coronary_disease: 1.4}
duration: [1d, 2w]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [cough, fever, breathlessness, chest_pain, confusion]
findings:
  0.9: [cough, xray_consolidation, raised_crp_or_esr, coughing_blood_streaks_only]
  usual: [fever, cough_productive, sputum_coloured, fatigue, malaise, chest_pain_pleuritic, crackles, crackles_focal,
      raised_white_cells, leg_swelling_both]
  0.7: [chest_pain_one_sided]
  0.6: [breathlessness, chest_pain_sharp, back_pain_upper]
  common: [chills, rigors, high_fever, chest_pain, fast_breathing, fast_pulse, appetite_loss, sweating,
      reduced_breath_sounds, breathlessness_on_exertion]
  0.35: [fever_over_5_days]
  occasional: [body_aches, headache, general_weakness, feels_very_ill, breathlessness_at_rest, cough_dry, wheeze,
      chest_tightness, low_oxygen, dull_percussion, night_sweats, worse_after_improving,
      fever_returned_after_improving, nausea, getting_worse_quickly, breathlessness_progressive, cough_at_night,
      sputum_increased, reduced_exercise_tolerance]
  0.1: [sputum_rusty, vomiting, diarrhoea, back_pain, xray_effusion, runny_nose, sore_throat, dizziness, cough_fits]
  rare: [coughing_blood, confusion, abdominal_pain, drowsy, breathlessness_severe, low_blood_pressure_reading,
      pleural_rub, shoulder_pain, accessory_muscle_use, blue_lips, palpitations, leg_swelling,
      breathlessness_lying_flat]
varies:
  - when: age < 5y
    findings:
      usual: [fast_breathing]
      common: [poor_feeding, irritable_child, chest_indrawing, cough_productive, runny_nose]
      occasional: [vomiting, nasal_flaring, grunting, less_responsive_child]
  - when: age >= 75y
    findings:
      usual: [fast_breathing]
      common: [fever, general_weakness]
      0.35: [confusion]
      occasional: [drowsy, reduced_mobility, chest_pain]
urgency: today
raises:
  - {when: {any: [breathlessness_at_rest, confusion, low_oxygen, breathing_rate >= 60, systolic < 90]}, to: emergency}
  - {when: {all: [age >= 12y, breathing_rate >= 25]}, to: emergency}
  - {when: {all: [age >= 65y, {any: [breathing_rate >= 22, oxygen_saturation <= 93]}]}, to: emergency}
  - {when: {all: [{any: [age >= 65y, age < 1y, weak_immunity]}, {any: [breathlessness, fast_breathing]}]},
      to: emergency}
lasts: [2w, 6w]
resources: [labs, ecg_xray]
care: [fluids, rest, fever_care, stop_smoking]
advice: ['Rest sitting up, and keep drinking.', Ask someone to stay with you or check on you.]
watch: [It is hard to breathe while resting., You become confused or very sleepy., Your lips turn blue or grey.]
