name: Porphyria cutanea tarda
lay: Fragile skin that blisters in the sun
aka: [PCT, cutaneous porphyria, chronic hepatic porphyria]
icd10: E80.1
about: A liver chemical builds up in the skin. The backs of the hands blister in the sun.
incidence: {15: 0, 50: 1.2, 80: 0.8}
female: 0.42
risks: {heavy_alcohol: 8, liver_disease: 12, sun_exposure: 4, oestrogen_use: 3, hiv: 4, injecting_drugs: 4}
duration: [4w, 2y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [rash]
findings:
  always: [rash, rash_blisters]
  usual: [rash_hands, rash_sun_exposed]
  common: [rash_blisters_large_tense, rash_blisters_fragile, rash_recurrent, slow_healing, excess_hair, dark_patches,
      dark_urine, high_ferritin, raised_liver_enzymes]
  occasional: [rash_face, rash_arms, rash_painful, rash_itchy, skin_darkening, symptoms_seasonal, rash_over_6_weeks,
      rash_weeping]
  rare: [fatigue, itching, skin_ulcer]
  against: [abdominal_pain, fever]
urgency: soon
lasts: [3mo, 1y]
resources: [labs]
advice: [Cover your hands outdoors and avoid alcohol.]
watch: [The blisters get infected or you turn yellow.]
