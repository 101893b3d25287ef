name: Prepubertal vulvovaginitis
lay: A sore vulva in a young girl
aka: [childhood vulvovaginitis, non-specific vulvovaginitis, irritant vulvitis]
icd10: N76.2
about: The thin skin of a young girl's vulva is easily irritated. Gentle care usually settles it.
incidence: {0.7: 0, 3: 1400, 6: 1500, 10: 400, 13: 0}
female: 1
risks: {new_skin_product: 3, swimming: 1.5}
duration: [2d, 4w]
choices: {onset: [days], severity: [mild]}
opens: [vulval_soreness, genital_itch, vaginal_discharge, dysuria]
findings:
  usual: [vulval_soreness, genital_itch, well_between_symptoms, rash_red, rash_groin_folds, rash_itchy]
  common: [dysuria, vaginal_discharge]
  occasional: [rash, symptoms_recurrent, vaginal_discharge_yellow_green, itching, vaginal_discharge_foul]
  0.08: [anal_itch, urinary_frequency]
  against: [fever, vaginal_bleeding, abdominal_pain, cloudy_smelly_urine]
urgency: self_care
raises:
  - {when: {any: [vaginal_bleeding, fever, dysuria]}, to: today}
  - {when: {any: [vaginal_discharge, duration >= 2w]}, to: soon}
lasts: [1w, 3w]
advice: ['Avoid bubble bath and soap, and wipe from front to back.', Use loose cotton underwear.]
watch: ['There is bleeding, a smelly discharge or a fever.', You worry that someone has hurt the child.]
