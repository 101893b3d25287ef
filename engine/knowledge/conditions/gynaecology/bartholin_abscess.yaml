name: Bartholin gland abscess
lay: A Bartholin cyst or abscess
aka: [Bartholin's abscess, Bartholin's cyst, bartholinitis, vulval abscess]
icd10: N75.1
about: A small gland at the opening of the vagina is blocked and infected. It may need draining.
incidence: {10: 0, 17: 60, 27: 160, 42: 100, 60: 15, 85: 3}
female: 1
risks: {previous_sti: 1.7, new_sexual_partner: 1.5, diabetes: 1.4}
duration: [2d, 2w]
choices: {onset: [days], severity: [moderate, severe]}
opens: [vulval_lump, vulval_soreness]
findings:
  always: [vulval_lump]
  0.88: [vulval_soreness]
  usual: [skin_lump_painful_red, painful_sex_at_entry, swollen_glands_groin, rash_red]
  common: [painful_sex]
  occasional: [skin_lump, perineal_pain, fever, symptoms_recurrent, skin_lump_pus, skin_lump_growing,
      getting_worse_quickly, pain_worse_with_use]
  0.1: [vaginal_discharge, malaise, dysuria, groin_pain, chills, swollen_glands, vaginal_bulge, raised_white_cells]
  0.08: [pelvic_pressure, rash_hot_swollen_area]
  0.05: [rash]
  against: [genital_sores_blisters]
urgency: today
raises:
  - {when: {any: [high_fever, rigors]}, to: emergency}
lasts: [1w, 3w]
resources: [procedure]
care: [pain_relief]
advice: [Sit in a warm bath a few times a day., Do not squeeze the lump.]
watch: [You get a fever or the redness spreads.]
