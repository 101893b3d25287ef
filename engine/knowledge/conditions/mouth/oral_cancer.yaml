name: Oral cancer
lay: Mouth cancer
aka: [oral squamous cell carcinoma, tongue cancer, oral cavity cancer, carcinoma of the tongue]
icd10: C06.9
about: A mouth sore, patch or lump that does not heal can be a cancer. Early treatment works best.
incidence: {18: 0, 35: 2, 55: 18, 70: 32, 88: 32}
female: 0.33
risks: {smoker: 7, ex_smoker: 2.5, heavy_alcohol: 5, chews_tobacco: 12, weak_immunity: 2, poor_dental_care: 1.6,
    cancer_history: 1.6}
duration: [3w, 8mo]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [mouth_ulcers, mouth_pain, sore_tongue, white_patches_mouth, neck_lump, mouth_lump]
findings:
  always: [mouth_ulcers_not_healing]
  0.9: [swollen_glands_neck]
  usual: [mouth_ulcers, neck_lump_hard_growing, swollen_glands_persistent]
  0.6: [mouth_pain, swollen_glands_hard_fixed]
  common: [sore_tongue, mouth_lump]
  0.3: [white_patches_mouth, neck_lump, weight_loss]
  occasional: [ear_pain, painful_swallowing, difficulty_swallowing, swollen_glands, gum_bleeding, bad_breath,
      gum_swelling]
  0.1: [jaw_pain, jaw_stiffness, sore_throat, fatigue, skin_lump, toothache, loose_tooth, appetite_loss, bite_changed,
      taste_change]
  rare: [numbness]
  against: [fever, white_patches_mouth_wipe_off, mouth_ulcers_multiple, mouth_ulcers_recurrent]
urgency: soon
lasts: ongoing
care: [stop_smoking]
advice: [See a doctor or dentist this week.]
watch: ['It bleeds heavily, or swallowing or breathing becomes hard.']
