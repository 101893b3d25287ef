name: Pulmonary embolism
lay: Blood clot in the lung
aka: [pe, pulmonary embolus, lung clot, pulmonary thromboembolism]
icd10: I26.99
about: A blood clot has blocked a blood vessel in the lung. It often comes from a leg vein and needs treatment at once.
incidence: {0: 0.2, 12: 1, 20: 25, 45: 65, 65: 180, 85: 400}
female: 0.53
risks: {previous_clot: 8, recent_surgery: 12, immobility: 8, long_journey: 4, active_cancer: 7, oestrogen_use: 3.5,
    pregnant: 4, postpartum: 12, recent_hospital_stay: 4, family_clot: 2.5, obesity: 2, anticoagulant: 0.4,
    recent_flight: 2.5, cancer_history: 2, smoker: 1.3, recent_covid: 2, heart_failure_history: 1.6, gender_hormones: 2}
duration: [45min, 10d]
choices: {onset: [sudden, hours, days], severity: [moderate, severe]}
opens: [breathlessness, chest_pain, coughing_blood, fainting]
findings:
  always: [raised_d_dimer]
  0.85: [breathlessness]
  usual: [chest_pain_pleuritic, chest_pain_sharp, chest_pain_one_sided, breathlessness_on_exertion,
      leg_swelling_one_sided, calf_pain, leg_pain_one_sided, chest_pain_at_rest, chest_pain_over_15_minutes,
      cough_dry, coughing_blood_streaks_only, lightheaded]
  0.6: [chest_pain, breathlessness_sudden, fast_pulse, back_pain_upper]
  common: [chest_pain_sudden, breathlessness_at_rest, fast_breathing, low_oxygen, leg_swelling_pitting]
  0.3: [leg_swelling, leg_pain, cough]
  0.25: [dizziness]
  occasional: [palpitations, anxiety, sweating, chest_tightness, fatigue, reduced_exercise_tolerance, raised_troponin,
      chest_pain_severe, chest_pain_central, breathlessness_progressive, general_weakness, cold_sweat,
      getting_worse_quickly, fainting_without_warning, fainting_on_exertion, raised_bnp, palpitations_ongoing]
  0.12: [coughing_blood, fainting, fever, breathlessness_severe, back_pain, raised_jvp, crackles, sense_of_doom]
  rare: [low_blood_pressure_reading, blue_lips, wheeze, pallor, shoulder_pain, pleural_rub, xray_effusion, flank_pain,
      confusion, one_limb_colour_change]
  against: [high_fever]
urgency: ambulance
lasts: [3w, 6mo]
resources: [labs, ecg_xray, scan, injected_drugs]
care: [no_driving]
first_aid: breathing
advice: [Sit still in the position that makes breathing easiest., Do not rub a sore or swollen leg.]
watch: ['You faint, or your breathing gets worse.']
