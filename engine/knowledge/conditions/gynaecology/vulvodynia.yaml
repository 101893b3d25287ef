name: Vulvodynia
lay: Long-lasting pain of the vulva
aka: [vestibulodynia, vulvar vestibulitis, provoked vestibulodynia, vulvar pain syndrome]
icd10: N94.819
about: The nerves of the vulva have become too sensitive. It burns or stings though the skin looks normal.
incidence: {11: 0, 22: 160, 40: 110, 60: 90, 85: 30}
female: 1
risks: {anxiety_history: 1.8, depression_history: 1.5, irritable_bowel_history: 2}
duration: [3mo, 4y]
choices: {onset: [gradual], severity: [moderate]}
opens: [vulval_soreness, painful_sex]
findings:
  always: [vulval_soreness]
  0.85: [painful_sex, painful_sex_at_entry]
  occasional: [burning_nerve_pain, perineal_pain, low_libido, anxiety, symptoms_recurrent, pain_from_light_touch,
      vaginal_tightening]
  0.1: [dysuria, genital_itch, low_mood, vaginal_dryness, urinary_frequency]
  0.08: [insomnia, symptoms_worse_with_stress]
  against: [vaginal_discharge, genital_sores, fever, vulval_white_patches]
urgency: soon
lasts: ongoing
advice: [Wear loose cotton underwear and avoid scented washes.]
watch: ['You find sores, a lump or bleeding.']
