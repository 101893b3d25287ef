name: Lichen sclerosus
lay: Itchy white patches on the genitals
aka: [vulval lichen sclerosus, lichen sclerosus et atrophicus, kraurosis vulvae, balanitis xerotica obliterans]
icd10: L90.0
about: The genital skin has become thin, white and itchy. It is not catching, and a prescribed ointment helps.
incidence: {0: 0, 5: 20, 14: 8, 35: 25, 62: 130, 85: 110}
female: 0.88
risks: {postmenopausal: 2, autoimmune_history: 3, thyroid_history: 2.5}
duration: [1mo, 3y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [genital_itch, vulval_white_patches, vulval_soreness, foreskin_tight, painful_sex]
findings:
  0.9: [genital_itch, vulval_white_patches]
  usual: [pale_patches_milk_white]
  0.6: [vulval_soreness, itching_at_night, painful_sex_at_entry]
  common: [painful_sex, itching, foreskin_tight, rash_over_6_weeks, rash_thickened]
  occasional: [anal_itch, pale_patches, dysuria, vaginal_dryness, rash, rash_itchy, rash_groin_folds, penile_soreness,
      symptoms_recurrent, vaginal_tightening]
  0.08: [constipation, anal_pain, genital_sores, skin_tightening, vaginal_bleeding, dry_skin, insomnia, weak_stream,
      urine_spraying]
  against: [vaginal_discharge, fever, vaginal_discharge_thick_white]
urgency: soon
lasts: ongoing
care: [moisturiser]
advice: [Wash with a soap substitute and try not to scratch.]
watch: [A lump or a sore that does not heal appears.]
