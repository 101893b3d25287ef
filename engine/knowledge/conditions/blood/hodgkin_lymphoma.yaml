name: Hodgkin lymphoma
lay: Hodgkin's lymph gland cancer
aka: [Hodgkin's disease, Hodgkin's lymphoma, classical Hodgkin lymphoma]
icd10: C81.90
about: This cancer of the lymph glands causes painless swellings. Most people are cured.
incidence: {2: 0, 12: 1.5, 23: 6, 48: 2.7, 75: 4.5}
female: 0.45
risks: {hiv: 8, weak_immunity: 2}
duration: [3w, 7mo]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [swollen_glands, neck_lump, sweating, weight_loss, itching]
findings:
  0.88: [swollen_glands]
  usual: [swollen_glands_neck, swollen_glands_persistent, neck_lump, night_sweats, fatigue]
  common: [sweating, weight_loss, fever, itching, itching_all_over, swollen_glands_hard_fixed,
      swollen_glands_above_collarbone, neck_lump_hard_growing, raised_crp_or_esr, xray_hilar_nodes,
      fever_comes_in_cycles]
  occasional: [swollen_glands_armpit, cough, breathlessness, appetite_loss, splenomegaly, chest_pain, low_haemoglobin,
      cough_dry, cough_over_3_weeks, fever_over_5_days, fever_prolonged, swollen_glands_widespread, malaise]
  0.07: [abdominal_pain, back_pain, bone_pain, early_fullness]
  rare: [swollen_glands_groin, pallor, chest_tightness, chills, hepatomegaly, general_weakness, skin_lump,
      face_swelling, difficulty_swallowing, groin_lump]
  against: [swollen_glands_tender, sore_throat]
urgency: soon
lasts: [6mo, 1y]
resources: [labs, ecg_xray, scan, specialist]
advice: [Ask for the glands to be checked this week.]
watch: [Your face swells or breathing gets hard.]
