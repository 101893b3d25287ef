name: Genital herpes
lay: Herpes sores on the genitals
aka: [herpes genitalis, anogenital herpes simplex, HSV-2 infection, genital herpes simplex]
icd10: A60.00
about: A virus passed on by sex causes painful blisters. Tablets work best when started early.
incidence: {11: 0, 17: 150, 24: 380, 40: 170, 60: 45, 85: 10}
female: 0.6
risks: {new_sexual_partner: 7, previous_sti: 2.5, weak_immunity: 2, hiv: 3}
duration: [1d, 2w]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [genital_sores, vulval_soreness, dysuria, genital_itch]
findings:
  0.95: [genital_sores]
  0.88: [genital_sores_painful, swollen_glands_groin]
  usual: [vulval_soreness, swollen_glands_tender, rash_blisters, rash_painful, sti_test_positive,
      rash_blisters_clustered]
  0.7: [genital_sores_blisters]
  common: [dysuria, genital_itch, swollen_glands, penile_soreness, malaise, rash_groin_folds, rash_red]
  0.3: [fever, symptoms_recurrent, body_aches]
  occasional: [headache, vaginal_discharge, painful_sex, rash, fatigue, rash_buttocks, rash_recurrent,
      rash_pain_came_first]
  0.1: [itching, perineal_pain, numbness, back_pain, vulval_lump]
  0.08: [burning_nerve_pain, anal_pain, groin_pain, penile_discharge, buttock_pain, chills, groin_lump]
  0.03: [neck_stiffness, photophobia]
  0.02: [urinary_retention]
  against: [genital_sores_painless]
urgency: today
service: sexual_health
lasts: [1w, 3w]
resources: [labs]
care: [pain_relief, no_sex_until_seen]
advice: [Bathe the sores in salt water., Tell your midwife at once if you are pregnant.]
watch: ['You cannot pass urine, or get a bad headache and stiff neck.']
