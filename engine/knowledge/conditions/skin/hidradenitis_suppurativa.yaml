name: Hidradenitis suppurativa
lay: Repeated boils in skin folds
aka: [acne inversa, Verneuil disease, hidradenitis]
icd10: L73.2
about: Painful lumps keep forming in the armpits or groin. It is not caused by poor washing.
incidence: {8: 0, 16: 60, 28: 130, 50: 50, 75: 5}
female: 0.74
risks: {obesity: 3.5, smoker: 3.5, polycystic_ovary_history: 2, family_same_problem: 3, diabetes: 1.6,
    inflammatory_bowel_history: 3}
duration: [2w, 6y]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [skin_lump]
findings:
  always: [skin_lump]
  0.9: [skin_lump_recurrent_in_folds, skin_lump_painful_red, rash_groin_folds]
  usual: [skin_lump_pus, symptoms_recurrent, rash_painful, rash_red, rash_recurrent, rash_over_6_weeks]
  common: [raised_scar, rash_pustules, rash_weeping, rash_bumps]
  0.3: [rash, rash_buttocks]
  occasional: [groin_lump, groin_pain, acne_spots, slow_healing]
  0.1: [blackheads, low_mood, symptoms_before_periods, swollen_glands, itching, excessive_sweating, vulval_lump,
      buttock_pain, skin_lump_growing]
  rare: [fever]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: ongoing
care: [pain_relief, stop_smoking]
advice: [Wear loose clothes and do not squeeze the lumps.]
watch: [You get a fever or spreading redness.]
