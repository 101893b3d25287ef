name: Urethral stricture
lay: Narrowed urine tube
aka: [urethral stenosis, meatal stenosis, stricture of the urethra]
icd10: N35.919
about: Scarring has narrowed the tube that carries urine out. The stream is thin or sprays.
incidence: {0: 3, 20: 12, 50: 22, 80: 55}
female: 0.04
risks: {previous_sti: 5, urinary_catheter: 8, prostate_history: 3, previous_uti: 2.5, radiation_exposure: 3,
    recent_surgery: 2}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [weak_stream, urine_spraying, incomplete_emptying]
findings:
  0.95: [weak_stream]
  0.8: [urinary_incontinence_dribbling]
  0.65: [incomplete_emptying, urine_spraying]
  0.35: [urinary_frequency, dysuria, urinary_incontinence]
  0.14: [nocturia, urinary_urgency, blood_in_urine, urinary_retention, painful_ejaculation, cloudy_smelly_urine]
  0.08: [perineal_pain, pelvic_pressure, palpable_bladder, symptoms_recurrent]
  against: [fever, prostate_hard]
urgency: soon
lasts: ongoing
advice: [Ask for a urine flow test.]
watch: [You cannot pass urine or get a fever.]
