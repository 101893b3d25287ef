name: Mastitis
lay: Inflamed or infected breast
aka: [lactational mastitis, breast infection, puerperal mastitis]
icd10: N61.0
about: Part of the breast is inflamed and may be infected. It is most common while breastfeeding.
incidence: {10: 0, 17: 50, 30: 450, 40: 200, 52: 35, 80: 10}
female: 0.99
risks: {breastfeeding: 60, postpartum: 5, smoker: 1.8, diabetes: 1.5, recent_piercing: 3}
duration: [8h, 5d]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [breast_pain, breast_redness, fever, breast_swelling]
findings:
  always: [breast_pain]
  0.9: [breast_pain_one_sided, breast_lump_tender]
  0.85: [breast_redness]
  0.8: [swollen_glands_armpit, swollen_glands_tender, rash_red, rash_hot_swollen_area]
  usual: [breast_swelling, fever, malaise]
  common: [breast_lump, chills, body_aches, fatigue, sore_nipples, raised_white_cells, raised_crp_or_esr]
  0.3: [rash_red_streaks, nipple_discharge_thick_green, nipple_discharge_milky]
  occasional: [high_fever, headache, sweating, swollen_glands, fast_pulse, rigors]
  0.1: [nipple_discharge, nausea, rash, appetite_loss, general_weakness, getting_worse_quickly, breast_swelling_both]
  against: [breast_pain_cyclical]
urgency: today
raises:
  - {when: {all: [feels_very_ill, high_fever]}, to: emergency}
lasts: [3d, 2w]
resources: [labs]
care: [pain_relief, fluids, rest]
advice:
  - If you are breastfeeding, carry on as normal, because the milk is safe.
  - Use a cool cloth between feeds.
  - Do not rub the breast hard.
watch: ['The redness spreads fast, or a soft, very sore lump forms.', 'You feel faint, confused or very ill.']
