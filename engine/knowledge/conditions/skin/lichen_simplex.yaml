name: Lichen simplex chronicus
lay: Thick skin from scratching
aka: [lichen simplex, neurodermatitis, circumscribed neurodermatitis]
icd10: L28.0
about: Repeated scratching has made a patch of skin thick and even itchier.
incidence: {3: 0, 18: 25, 45: 120, 80: 90}
female: 0.6
risks: {eczema_history: 3, anxiety_history: 2.5, recent_stress: 2, atopy: 1.6}
duration: [6w, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [rash, itching]
findings:
  always: [rash_itchy]
  0.9: [rash, itching, rash_thickened, rash_over_6_weeks]
  0.6: [rash_scaly]
  common: [rash_legs, rash_sharp_edge, itching_at_night, rash_dry_cracked, rash_red]
  0.3: [rash_neck, rash_arms, dark_patches, symptoms_worse_with_stress]
  occasional: [dry_skin, rash_feet, insomnia, rash_recurrent, symptoms_recurrent, anxiety, rash_bumps]
  0.1: [genital_itch, rash_scalp, rash_hands, rash_elbows_knees, anal_itch, rash_groin_folds]
  against: [fever, rash_widespread, rash_blisters]
urgency: soon
lasts: [6w, 1y]
care: [moisturiser]
advice: [Cover the patch and keep your nails short.]
watch: ['It weeps, bleeds or forms a sore.']
