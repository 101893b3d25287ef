name: Anal cancer
lay: Cancer of the back passage
aka: [anal carcinoma, anal squamous cell carcinoma, carcinoma of the anus]
icd10: C21.0
about: A growth has formed in the back passage. It is easily mistaken for piles.
incidence: {20: 0, 40: 1, 60: 5, 80: 8}
female: 0.63
risks: {hiv: 20, anal_sex: 5, smoker: 2.5, previous_sti: 3, organ_transplant: 5, weak_immunity: 3,
    cervical_screening_missed: 2}
duration: [4w, 9mo]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [anal_lump, blood_in_stool, anal_pain, anal_itch]
findings:
  0.85: [swollen_glands_groin]
  usual: [anal_lump, anal_lump_hard_growing, blood_in_stool, blood_in_stool_on_paper, skin_ulcer_not_healing]
  common: [anal_pain, anal_pain_on_passing_stool]
  0.27: [anal_itch, anal_discharge, weight_loss, tenesmus, change_in_bowel_habit, narrow_stools, anal_lump_painful]
  occasional: [anal_pain_constant_throbbing]
  0.14: [bowel_incontinence, swollen_glands, groin_lump, fatigue, mucus_in_stool, genital_warts, constipation]
  0.1: [skin_ulcer, pelvic_pressure, perineal_pain, appetite_loss]
urgency: soon
lasts: ongoing
advice: [Ask to be examined within two weeks.]
watch: [The bleeding is heavy or you cannot pass poo.]
