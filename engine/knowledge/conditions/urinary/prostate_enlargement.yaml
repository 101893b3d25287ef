name: Benign prostatic hyperplasia
lay: Enlarged prostate
aka: [BPH, benign prostatic enlargement, benign prostatic hypertrophy, prostatism]
icd10: N40.1
about: The prostate gland has grown with age and presses on the pee tube. It is not cancer.
incidence: {30: 0, 40: 150, 52: 1200, 65: 3000, 80: 3800}
female: 0
risks: {prostate_history: 6, obesity: 1.3, diabetes: 1.3, anticholinergic_use: 1.3}
duration: [6w, 5y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [weak_stream, nocturia, urinary_frequency, incomplete_emptying]
findings:
  0.85: [weak_stream, nocturia, prostate_enlarged]
  usual: [urinary_frequency, urinary_incontinence_dribbling, blood_in_urine_painless]
  0.6: [incomplete_emptying]
  common: [urinary_urgency]
  0.4: [urinary_incontinence]
  0.3: [urinary_incontinence_urge, raised_psa]
  occasional: [insomnia, erectile_dysfunction, fatigue]
  0.08: [urine_spraying]
  0.07: [pelvic_pressure, palpable_bladder, daytime_sleepiness]
  rare: [dysuria, blood_in_urine]
  0.03: [urinary_retention]
  against: [fever, weight_loss, bone_pain, prostate_hard, prostate_tender, thirst]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: ongoing
advice:
  - Drink less in the evening, and cut down on caffeine and alcohol.
  - Ask a pharmacist before taking cold or allergy medicines, as some make it worse.
watch: [You cannot pee at all., You get a fever or see blood in your pee.]
