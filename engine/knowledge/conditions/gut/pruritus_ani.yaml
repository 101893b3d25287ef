name: Pruritus ani
lay: Itchy bottom
aka: [anal pruritus, perianal dermatitis, perianal itch]
icd10: L29.0
about: The skin around the back passage is irritated. Moisture, soap and scratching keep it going.
incidence: {0: 20, 12: 80, 35: 350, 60: 450, 85: 300}
female: 0.3
risks: {eczema_history: 2, psoriasis_history: 2, diabetes: 1.6, obesity: 1.5, high_caffeine: 1.5, new_skin_product: 2,
    recent_antibiotics: 1.5}
duration: [1w, 1y]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [anal_itch]
findings:
  always: [anal_itch]
  0.9: [blood_in_stool_on_paper]
  common: [anal_itch_at_night, rash_red, rash_itchy, rash_buttocks, itching_at_night]
  0.25: [itching, symptoms_recurrent, rash_dry_cracked, rash_thickened]
  0.14: [anal_pain, rash, insomnia]
  0.08: [bowel_incontinence]
  0.07: [blood_in_stool, anal_discharge, diarrhoea, genital_itch]
  against: [worms_in_stool, fever, weight_loss]
urgency: self_care
raises:
  - {when: duration >= 6w, to: soon}
service: pharmacy
lasts: [1w, 6w]
advice: [Wash with plain water and pat dry., Avoid scented wipes and try not to scratch.]
watch: ['You notice bleeding, a lump or a sore that does not heal.']
