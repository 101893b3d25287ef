name: Non-Hodgkin lymphoma
lay: Lymph gland cancer
aka: [lymphoma, NHL, diffuse large B-cell lymphoma, follicular lymphoma, Burkitt lymphoma]
icd10: C85.90
about: This is a cancer of the lymph glands. Many kinds respond well to treatment.
incidence: {0: 0.5, 25: 3.5, 55: 25, 80: 95}
female: 0.44
risks: {hiv: 10, weak_immunity: 3, autoimmune_history: 2.5, coeliac_history: 2, organ_transplant: 4}
duration: [3w, 8mo]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [swollen_glands, neck_lump, weight_loss, sweating, fatigue]
findings:
  usual: [swollen_glands, swollen_glands_persistent, fatigue, night_sweats]
  common: [swollen_glands_neck, swollen_glands_widespread, swollen_glands_armpit, swollen_glands_groin,
      swollen_glands_hard_fixed, weight_loss, sweating, neck_lump, neck_lump_hard_growing, itching_all_over]
  occasional: [fever, appetite_loss, abdominal_pain, early_fullness, splenomegaly, itching, groin_lump,
      low_haemoglobin, abdominal_swelling, breathlessness, cough, malaise, swollen_glands_above_collarbone,
      general_weakness, fever_prolonged, fever_over_5_days, raised_crp_or_esr, hepatomegaly, bloating]
  rare: [abdominal_lump, skin_lump, back_pain, pallor, chest_pain, frequent_infections, easy_bruising, leg_swelling,
      bone_pain, rash, sore_throat, difficulty_swallowing, face_swelling, scrotal_swelling, constipation,
      tonsils_swollen]
  against: [swollen_glands_tender]
urgency: soon
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Ask for the glands to be checked this week.]
watch: ['Your face swells, or breathing gets hard.']
