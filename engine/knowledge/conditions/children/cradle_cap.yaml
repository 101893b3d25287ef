name: Infantile seborrhoeic dermatitis
lay: Cradle cap
aka: [seborrhoea capitis, infantile seborrheic dermatitis, crusta lactea]
icd10: L21.0
about: Greasy yellow scales form on a baby's scalp. They are harmless and clear by themselves.
incidence: {0: 3000, 0.15: 9000, 0.5: 3000, 1: 600, 3: 40, 5: 0}
duration: [1w, 3mo]
choices: {onset: [gradual], severity: [mild]}
opens: [rash, dandruff]
findings:
  0.95: [rash_scalp]
  0.88: [rash, rash_scaly]
  0.85: [rash_greasy_scale]
  usual: [well_between_symptoms]
  common: [dandruff]
  occasional: [rash_red, rash_face, rash_golden_crust, dry_skin, rash_peeling, rash_dry_cracked, rash_neck,
      rash_eyelids]
  0.1: [rash_nappy_area, rash_groin_folds, hair_loss]
  against: [fever, rash_itchy, poor_feeding, itching]
urgency: self_care
service: pharmacy
lasts: [1mo, 9mo]
advice: ['Soften the scales with a plain moisturiser, then brush gently.', Do not pick them.]
watch: ['The skin weeps, swells or smells.']
