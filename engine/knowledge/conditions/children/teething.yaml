name: Teething
lay: Teething
aka: [teething syndrome, tooth eruption, cutting teeth]
icd10: K00.7
about: A new tooth is pushing through the gum. It causes dribbling and fussiness, but not a true fever.
incidence: {0: 0, 0.25: 1500, 0.55: 12000, 1.2: 8000, 2.2: 2200, 3.5: 0}
duration: [1d, 8d]
choices: {onset: [days], severity: [mild]}
opens: [teething_signs, drooling, irritable_child, crying_excessively, gum_swelling]
findings:
  0.92: [teething_signs]
  0.8: [rash_face, rash_around_mouth]
  usual: [drooling, irritable_child, well_between_symptoms, rash_red, rash_cheeks]
  common: [gum_swelling, gum_pain]
  0.3: [facial_flushing, insomnia, poor_feeding, appetite_loss, crying_excessively]
  occasional: [ear_pulling, mouth_pain]
  0.12: [rash, runny_nose]
  rare: [fever, diarrhoea]
  against: [high_fever, vomiting, less_responsive_child, cough, mouth_ulcers, reduced_urine]
urgency: self_care
raises:
  - {when: fever, to: today}
service: pharmacy
lasts: [3d, 8d]
advice:
  - Offer a cool teething ring, or rub the gum with a clean finger.
  - Wipe away dribble to protect the skin.
  - Do not use teething necklaces or numbing gels.
watch:
  - The temperature is 38 C or more, which teething does not cause.
  - The baby will not drink or cannot be comforted.
