name: Deep vein thrombosis
lay: Blood clot in the leg (DVT)
aka: [dvt, deep venous thrombosis, leg clot, venous thrombosis]
icd10: I82.409
about: A clot has formed in a deep vein, usually in the leg. It needs quick treatment so that it does not travel to the lungs.
incidence: {0: 0.3, 12: 2, 20: 35, 45: 100, 65: 250, 85: 500}
female: 0.52
risks: {previous_clot: 8, recent_surgery: 12, immobility: 8, long_journey: 4, active_cancer: 7, oestrogen_use: 3.5,
    pregnant: 5, postpartum: 12, recent_hospital_stay: 4, family_clot: 2.5, obesity: 2, injecting_drugs: 8,
    anticoagulant: 0.4, recent_flight: 2.5, cancer_history: 2, smoker: 1.3, inflammatory_bowel_history: 2,
    heart_failure_history: 1.6, gender_hormones: 2}
duration: [12h, 2w]
choices: {onset: [days, hours], severity: [moderate, mild]}
opens: [leg_swelling, leg_pain]
findings:
  0.95: [leg_swelling_one_sided, leg_pain_one_sided, raised_d_dimer]
  0.85: [leg_swelling, leg_pain, calf_pain]
  0.8: [knee_pain_back]
  usual: [rash_legs, rash_red, rash_hot_swollen_area]
  common: [ankle_swelling, pain_worse_with_use, leg_swelling_pitting, one_limb_colour_change, rash_painful]
  0.3: [rash]
  occasional: [thigh_pain, foot_swelling, leg_pain_aching_on_standing, muscle_cramps, limp, tender_vein,
      skin_tightening, limb_swelling_firm]
  0.1: [knee_pain, varicose_veins]
  rare: [fever, groin_pain, fast_pulse, breathlessness, limb_pain_severe, ankle_pain, cannot_bear_weight,
      knee_swelling, chest_pain]
  against: [leg_swelling_both, high_fever, rash_itchy, pop_at_onset]
urgency: emergency
raises:
  - {when: {any: [breathlessness, chest_pain, coughing_blood, fainting]}, to: ambulance}
lasts: [3w, 6mo]
resources: [labs, scan]
advice: ['Get seen now, as you need a scan within a few hours.', 'Raise the leg when sitting, and do not rub it.']
watch:
  - Call an ambulance if you get short of breath, have chest pain or cough up blood.
  - The leg turns blue or very painful.
