name: Actinic keratosis
lay: Rough sun-damaged patch
aka: [solar keratosis, senile keratosis, actinic keratoses]
icd10: L57.0
about: Years of sun have left a rough patch. A few turn into skin cancer, so it is worth checking.
incidence: {22: 0, 42: 70, 62: 700, 82: 1700}
female: 0.38
risks: {sun_damage_history: 5, fair_skin: 4, sun_exposure: 2, skin_cancer_history: 4, organ_transplant: 6,
    weak_immunity: 2}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_spot, rash]
findings:
  0.9: [skin_spot, skin_spot_rough_scaly, rash_scaly]
  usual: [rash_sun_exposed, rash_over_6_weeks]
  0.6: [rash_face, rash_red]
  common: [skin_spot_red, rash_scalp, rash_hands]
  0.3: [rash, rash_sandpaper]
  occasional: [dry_skin, itching, skin_spot_unchanged, rash_arms, rash_itchy, rash_flat, rash_dry_cracked, rash_bumps,
      skin_spot_changing]
  0.1: [skin_spot_warty, skin_spot_bleeding_crusting, hard_skin, rash_painful, rash_neck, symptoms_recurrent,
      dark_patches, visible_small_vessels, skin_lump]
  against: [skin_spot_pearly, skin_spot_fast_growing]
urgency: soon
lasts: ongoing
advice: [Wear a hat and sun cream.]
watch: ['It becomes a lump, hurts or bleeds.']
