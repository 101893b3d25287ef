name: Pityriasis versicolor
lay: Patchy skin colour from yeast
aka: [tinea versicolor, Malassezia infection, tinea flava]
icd10: B36.0
about: A harmless yeast has made pale or dark flaky patches on the chest and back.
incidence: {1: 0, 10: 50, 22: 380, 45: 140, 80: 20}
female: 0.46
risks: {sun_exposure: 2.5, recent_travel: 2, weak_immunity: 2, strenuous_exercise: 1.6}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild]}
opens: [pale_patches, rash, dark_patches]
findings:
  0.9: [rash_trunk, pale_patches_fine_scale]
  usual: [pale_patches, rash_flat, rash_scaly]
  0.6: [rash]
  0.3: [dark_patches, rash_neck, rash_arms, rash_itchy, rash_spreading, rash_oval_patches, rash_over_6_weeks]
  occasional: [itching, rash_red, rash_recurrent, excessive_sweating, symptoms_seasonal, rash_after_heat,
      rash_sharp_edge, rash_coin_shaped, symptoms_recurrent]
  0.1: [sweating, rash_face, rash_widespread, dry_skin, skin_spot]
  against: [fever, rash_painful, pale_patches_milk_white]
urgency: self_care
service: pharmacy
lasts: [2w, 4mo]
advice: [Ask a pharmacist about an antifungal shampoo., The colour takes months to even out.]
watch: [It keeps spreading after treatment.]
