name: Tuberculous lymphadenitis
lay: TB of the glands
aka: [scrofula, lymph node tuberculosis, tuberculous cervical lymphadenitis, glandular tuberculosis]
icd10: A18.2
about: TB germs have settled in the glands, most often in the neck. Months of antibiotics can cure it.
incidence: {0: 0.5, 8: 1, 28: 4, 55: 2, 80: 1.5}
female: 0.58
risks: {tb_contact: 30, tuberculosis_history: 10, hiv: 15, weak_immunity: 3, crowded_living: 6, recent_travel: 5,
    blood_disorder_ancestry: 5, unpasteurised_dairy: 3, recent_antibiotics: 2, underweight: 2}
duration: [3w, 6mo]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [neck_lump, swollen_glands, fever, weight_loss]
findings:
  0.85: [swollen_glands, swollen_glands_neck, swollen_glands_persistent, night_sweats]
  usual: [neck_lump, raised_crp_or_esr, fever_over_5_days, cough_over_3_weeks, skin_lump_growing,
      coughing_blood_streaks_only]
  common: [fever, weight_loss, sweating, fatigue, neck_lump_hard_growing, swollen_glands_hard_fixed, fever_prolonged,
      cough_dry, cough_productive]
  0.3: [appetite_loss, malaise, cough, skin_lump_pus]
  occasional: [skin_lump, swollen_glands_above_collarbone, swollen_glands_armpit, swollen_glands_tender,
      neck_swelling_under_jaw, neck_lump_painful, xray_hilar_nodes, low_haemoglobin, general_weakness]
  0.1: [swollen_glands_groin, swollen_glands_widespread, chills, neck_pain, xray_consolidation]
  rare: [coughing_blood, skin_ulcer, difficulty_swallowing, poor_growth, nausea]
urgency: soon
raises:
  - {when: {any: [coughing_blood, weak_immunity]}, to: today}
lasts: [6mo, 9mo]
resources: [labs, ecg_xray, scan, specialist]
advice: ['Do not squeeze the lump. If you have a cough, phone ahead and wear a mask.']
watch: ['You cough up blood, or find it hard to swallow or breathe.']
