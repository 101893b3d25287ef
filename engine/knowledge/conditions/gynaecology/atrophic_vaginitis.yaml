name: Atrophic vaginitis
lay: Vaginal dryness after the menopause
aka: [vaginal atrophy, genitourinary syndrome of menopause, vulvovaginal atrophy, urogenital atrophy]
icd10: N95.2
about: Low hormone levels have made the vagina thin, dry and sore. Treatment works well.
incidence: {17: 0, 30: 25, 44: 120, 55: 1300, 68: 1500, 88: 900}
female: 1
risks: {postmenopausal: 10, breastfeeding: 12, cancer_history: 1.5, oestrogen_use: 0.5}
duration: [1mo, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [vaginal_dryness, painful_sex, genital_itch, vulval_soreness, vaginal_bleeding, dysuria]
findings:
  0.9: [vaginal_dryness, vaginal_bleeding_light, vaginal_bleeding_after_menopause]
  usual: [vaginal_bleeding_painless, night_sweats]
  0.65: [painful_sex]
  common: [genital_itch, vulval_soreness, painful_sex_at_entry, vaginal_bleeding_after_sex]
  0.3: [vaginal_discharge_yellow_green]
  occasional: [dysuria, urinary_frequency, urinary_urgency, vaginal_bleeding, vaginal_discharge, low_libido,
      hot_flushes, periods_absent]
  0.1: [symptoms_recurrent, vaginal_tightening, sweating, insomnia]
  rare: [nocturia, urinary_incontinence, pelvic_pressure, itching]
  against: [fever, vaginal_discharge_thick_white, genital_sores]
varies:
  - when: age < 45y
    findings:
      rare: [vaginal_bleeding_after_menopause]
urgency: soon
lasts: ongoing
advice: [Ask a pharmacist about a vaginal moisturiser and a lubricant., Avoid scented washes.]
watch: [You have any bleeding after the menopause.]
