name: Acute exacerbation of COPD
lay: COPD flare-up
aka: [copd exacerbation, copd flare, infective exacerbation of copd, exacerbation of chronic bronchitis]
icd10: J44.1
about: Long-term lung disease has suddenly got worse, often because of an infection. It usually needs extra medicine.
incidence: {25: 0, 35: 15, 45: 200, 60: 1100, 75: 2200}
risks: {on_oxygen: 2, hypercapnic_failure: 3,
    copd_history: 120, smoker: 3, ex_smoker: 2, recent_cold: 2.5, inhaled_steroid: 2, sick_contact: 1.5,
    coronary_disease: 1.6, heart_failure_history: 1.8}
duration: [1d, 2w]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [breathlessness, cough, wheeze]
findings:
  0.93: [breathlessness, cough]
  0.85: [cough_productive]
  usual: [wheeze, sputum_increased, sputum_coloured, breathlessness_on_exertion, wheeze_on_auscultation,
      reduced_exercise_tolerance, leg_swelling_both, ankle_swelling]
  common: [chest_tightness, fatigue, sputum_daily, fast_breathing, reduced_breath_sounds, malaise, wheeze_recurrent,
      low_peak_flow, cough_over_3_weeks]
  0.3: [breathlessness_at_rest, low_oxygen, accessory_muscle_use, fast_pulse, breathlessness_progressive,
      symptoms_recurrent, breathlessness_lying_flat]
  occasional: [fever, inhaler_not_helping, runny_nose, blocked_nose, crackles, raised_crp_or_esr, appetite_loss,
      getting_worse_quickly, cough_at_night, inhaler_helps, general_weakness, raised_white_cells, hyperresonance,
      leg_swelling, sputum_clear]
  0.1: [sore_throat, chest_pain, breathlessness_severe, chills, anxiety, body_aches, insomnia, frequent_infections,
      cough_fits, breathlessness_waking_at_night]
  0.06: [confusion, drowsy, blue_lips]
  rare: [headache, sweating, cough_with_exercise_or_cold]
urgency: today
raises:
  - {when: {any: [breathlessness_at_rest, drowsy, chest_pain, inhaler_not_helping]}, to: emergency}
  - {when: {all: [age >= 65y, fever]}, to: emergency}
lasts: [1w, 4w]
resources: [labs, ecg_xray, injected_drugs]
care: [rest, stop_smoking]
advice:
  - Follow your flare-up plan if you have one, and use your reliever inhaler.
  - Sit leaning forward and breathe out slowly through pursed lips.
  - Do not turn up home oxygen unless you are told to.
watch: [It is hard to breathe at rest or to speak., 'You become sleepy or confused, or your lips turn blue.']
