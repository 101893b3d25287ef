name: Malignant melanoma
lay: Melanoma (skin cancer)
aka: [melanoma, cutaneous melanoma, melanoma of the skin, superficial spreading melanoma, nodular melanoma]
icd10: C43.9
about: A cancer of the cells that colour the skin. Most changing moles are harmless, and melanoma found early is usually cured.
incidence: {5: 0, 15: 1, 28: 10, 50: 35, 70: 90, 85: 120}
female: 0.46
risks: {sun_exposure: 2, cancer_history: 2, weak_immunity: 2, organ_transplant: 1.5, fair_skin: 3,
    sun_damage_history: 3, skin_cancer_history: 6, family_same_problem: 2.5, uv_eye_exposure: 1.5}
duration: [1mo, 2y]
choices: {onset: [gradual], severity: [mild]}
opens: [skin_spot]
findings:
  always: [skin_spot]
  0.92: [skin_spot_mole]
  0.85: [skin_spot_changing]
  usual: [skin_spot_irregular, skin_ulcer_not_healing, swollen_glands_hard_fixed]
  0.7: [nail_dark_streak, skin_lump_growing]
  occasional: [skin_spot_bleeding_crusting, skin_spot_fast_growing, itching]
  0.1: [skin_spot_red, dark_patches, skin_lump, skin_spot_rough_scaly, skin_spot_bleeds_easily]
  rare: [weight_loss, fatigue, slow_healing]
  0.04: [skin_spot_on_sole, skin_ulcer, swollen_glands]
  0.02: [nail_change]
  against: [skin_spot_stuck_on, skin_spot_tag, skin_spot_dimpled, skin_spot_unchanged]
urgency: soon
lasts: ongoing
resources: [specialist]
advice:
  - Ask for an appointment this week, and say that a mole has changed.
  - Take a photo of it beside a ruler, and keep it out of the sun.
watch: [It grows quickly or keeps bleeding., 'You find a lump in your neck, armpit or groin.']
