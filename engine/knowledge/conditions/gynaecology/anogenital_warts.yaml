name: Anogenital warts
lay: Warts on the genitals
aka: [genital warts, condylomata acuminata, condyloma acuminatum, venereal warts]
icd10: A63.0
about: A common virus passed on by skin contact causes small, painless growths. A clinic can remove them.
incidence: {11: 0, 17: 130, 24: 400, 38: 150, 60: 35, 85: 5}
female: 0.45
risks: {new_sexual_partner: 5, previous_sti: 2.5, weak_immunity: 3, smoker: 1.4, anal_sex: 2.5, hiv: 4}
duration: [1w, 6mo]
choices: {onset: [gradual], severity: [mild]}
opens: [genital_warts, vulval_lump, anal_lump, penile_lump, skin_spot]
findings:
  0.95: [genital_warts]
  usual: [skin_spot_warty]
  0.3: [genital_itch, vulval_lump, skin_spot]
  0.25: [penile_lump]
  occasional: [skin_spot_tag]
  0.12: [anal_lump, anal_itch, skin_lump, symptoms_recurrent]
  0.08: [itching, vaginal_discharge]
  rare: [painful_sex, vulval_soreness, vaginal_bleeding, penile_soreness, rash]
  against: [fever, genital_sores_painful, genital_sores_blisters]
urgency: soon
service: sexual_health
lasts: [1mo, 9mo]
care: [no_sex_until_seen]
advice: [Do not use wart treatments meant for hands or feet.]
watch: ['A growth bleeds, darkens or grows fast.']
