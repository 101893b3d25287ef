name: Acanthosis nigricans
lay: Dark, velvety skin folds
aka: [benign acanthosis nigricans, obesity-related acanthosis, pseudoacanthosis nigricans]
icd10: L83
about: Skin on the neck and in the armpits turns dark and thick. It is often a sign of high insulin levels.
incidence: {3: 1, 14: 45, 35: 35, 75: 8}
female: 0.56
risks: {obesity: 12, diabetes: 3, polycystic_ovary_history: 4, family_diabetes: 2.5}
duration: [2mo, 4y]
choices: {onset: [gradual], severity: [mild]}
opens: [dark_patches, skin_darkening]
findings:
  always: [dark_patches, dark_patches_velvety_folds]
  common: [weight_gain, skin_spot_tag, rash_neck, rash_groin_folds, rash_thickened]
  occasional: [rash, skin_spot, skin_darkening, itching, raised_hba1c, dry_skin, skin_spot_warty]
  rare: [irregular_periods, excess_hair, thirst, fatigue]
  against: [fever, rash_painful]
urgency: soon
lasts: ongoing
resources: [labs]
advice: ['Do not scrub it, and ask for a blood sugar test.']
watch: [It spreads quickly or you lose weight without trying.]
