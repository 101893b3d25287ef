name: Acute bacterial lymphadenitis
lay: Infected gland
aka: [lymphadenitis, cervical adenitis, suppurative lymphadenitis]
icd10: L04.9
about: Germs have infected a lymph gland. It is big and sore, and usually needs antibiotics.
incidence: {0: 80, 3: 160, 12: 50, 30: 25, 75: 12}
female: 0.48
risks: {recent_sore_throat: 3, recent_cold: 2, poor_dental_care: 2, cat_scratch: 2, shaving_or_waxing: 1.5}
duration: [1d, 8d]
choices: {onset: [days], severity: [moderate]}
opens: [swollen_glands, neck_lump, fever]
findings:
  always: [swollen_glands, swollen_glands_tender]
  usual: [swollen_glands_neck, fever, neck_lump, neck_lump_painful, raised_white_cells, skin_lump_painful_red]
  common: [neck_pain, malaise, skin_lump, neck_pain_one_sided, raised_crp_or_esr]
  occasional: [high_fever, sore_throat, swollen_glands_armpit, swollen_glands_groin, appetite_loss, neck_stiffness,
      irritable_child, rash_hot_swollen_area, fatigue, neck_pain_worse_movement, skin_lump_pus, rash_red]
  rare: [rash, wound, toothache, chills, groin_lump, groin_pain, neck_twisted, painful_swallowing, headache]
urgency: today
raises:
  - {when: difficulty_swallowing, to: emergency}
lasts: [1w, 3w]
resources: [labs]
care: [pain_relief]
advice: [Hold a warm cloth on it. Do not squeeze it.]
watch: [Swallowing or breathing gets hard.]
