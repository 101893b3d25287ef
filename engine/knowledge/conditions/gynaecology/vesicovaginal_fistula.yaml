name: Vesicovaginal fistula
lay: A leak between the bladder and vagina
aka: [urogenital fistula, obstetric fistula, bladder-vaginal fistula]
icd10: N82.0
about: A hole links the bladder and vagina, so urine leaks all the time. It can follow surgery or a hard birth.
incidence: {14: 0, 30: 0.6, 50: 1.6, 85: 0.8}
female: 1
risks: {hysterectomy: 25, recent_surgery: 12, postpartum: 10, radiation_exposure: 12, previous_caesarean: 2,
    previous_childbirth: 2}
duration: [1w, 6mo]
choices: {onset: [days], severity: [moderate]}
opens: [urinary_incontinence, vaginal_discharge]
findings:
  always: [urinary_incontinence]
  usual: [urinary_incontinence_dribbling]
  common: [urinary_incontinence_new_unaware, vaginal_discharge, vulval_soreness]
  occasional: [cloudy_smelly_urine, genital_itch, painful_sex, dysuria, low_mood, urine_nitrites_or_leukocytes]
  rare: [blood_in_urine, rash, rash_groin_folds, fever, nocturia, urinary_frequency, vaginal_bleeding]
  against: [urinary_urgency]
urgency: soon
lasts: [1mo, 6mo]
resources: [scan, specialist]
advice: [Change pads often and protect the skin with a barrier cream.]
watch: [You get a fever or pain in your side.]
