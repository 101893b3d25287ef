name: Fournier's gangrene
lay: Flesh-destroying infection of the genitals
aka: [necrotising fasciitis of the perineum, perineal necrotising fasciitis, scrotal gangrene]
icd10: N49.3
about: A fast infection is destroying tissue around the genitals. It needs an operation at once.
incidence: {15: 0.05, 40: 0.8, 65: 3, 85: 3}
female: 0.08
risks: {diabetes: 10, heavy_alcohol: 4, weak_immunity: 4, obesity: 3, sglt2_inhibitor: 3, recent_surgery: 3,
    urinary_catheter: 2}
duration: [12h, 5d]
choices: {onset: [hours, days], severity: [severe]}
opens: [scrotal_swelling, perineal_pain, testicular_pain, fever]
findings:
  0.85: [scrotal_swelling, scrotal_swelling_red_hot, perineal_pain, fever, malaise, raised_white_cells,
      raised_crp_or_esr]
  0.6: [testicular_pain, pain_out_of_proportion, getting_worse_quickly, feels_very_ill, fast_pulse, skin_crepitus,
      rash_red, rash_spreading, rash_hot_swollen_area, rash_painful, rash_groin_folds]
  common: [skin_turning_black, chills, high_fever, rash, raised_lactate]
  occasional: [penile_soreness, groin_pain, anal_pain, confusion, low_blood_pressure_reading, rigors, nausea,
      vomiting, high_blood_sugar, sweating, general_weakness, fatigue, rash_blisters, fast_breathing,
      raised_creatinine, bruising]
  0.08: [dysuria, drowsy, abdominal_pain]
urgency: ambulance
lasts: [4w, 3mo]
resources: [labs, scan, iv_fluids, injected_drugs, specialist]
advice: [Do not eat or drink.]
watch: [You become confused or feel faint.]
