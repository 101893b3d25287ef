name: Kaposi sarcoma
lay: A cancer that makes purple skin patches
aka: [Kaposi's sarcoma, AIDS-related Kaposi sarcoma, classic Kaposi sarcoma]
icd10: C46.9
about: A virus causes purple patches and lumps, mostly when the immune system is weak.
incidence: {12: 0, 38: 0.6, 80: 1}
female: 0.1
risks: {hiv: 200, organ_transplant: 40, anal_sex: 5}
duration: [4w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [skin_spot, rash, skin_lump]
findings:
  usual: [skin_spot, skin_spot_red, rash, rash_purple_flat_bumps, rash_legs]
  common: [rash_over_6_weeks, skin_lump, dark_patches, skin_spot_changing, fatigue]
  occasional: [mouth_lump, weight_loss, leg_swelling, swollen_glands, rash_face, rash_trunk, rash_feet, rash_bumps,
      rash_flat, rash_spreading, rash_red, skin_lump_growing, swollen_glands_widespread]
  rare: [fever, cough, breathlessness, sweating, bruising]
  against: [rash_itchy]
urgency: soon
lasts: ongoing
resources: [labs, specialist]
advice: [Ask for a skin check and an HIV test.]
watch: [You are short of breath or cough blood.]
