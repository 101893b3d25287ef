name: Immune thrombocytopenia
lay: Low platelets (ITP)
aka: [ITP, idiopathic thrombocytopenic purpura, immune thrombocytopenic purpura]
icd10: D69.3
about: The immune system is removing the cells that help blood clot. You bruise easily but feel well.
incidence: {0: 3, 3: 10, 14: 3, 30: 5, 80: 9}
female: 0.58
risks: {recent_cold: 4, autoimmune_history: 4, recent_vaccination: 2, hiv: 3, new_medicine: 2, pregnant: 1.6,
    recent_covid: 2}
duration: [1d, 2mo]
choices: {onset: [days, gradual], severity: [mild, moderate]}
opens: [easy_bruising, rash, nosebleed, bleeding_easily, gum_bleeding, heavy_periods]
findings:
  always: [low_platelets, rash_non_blanching]
  usual: [easy_bruising, rash, rash_legs, rash_non_blanching_tiny_spots_legs_well, rash_flat]
  common: [nosebleed, gum_bleeding, bleeding_easily, rash_red]
  occasional: [heavy_periods, fatigue, bruising, nosebleed_recurrent, rash_arms, rash_trunk, rash_widespread,
      well_between_symptoms]
  rare: [blood_in_urine, blood_in_stool, mouth_lump, nosebleed_wont_stop, no_symptoms, vaginal_bleeding, mouth_ulcers]
  against: [fever, splenomegaly, swollen_glands, bone_pain, weight_loss]
urgency: today
raises:
  - {when: {any: [headache, head_injury]}, to: emergency}
lasts: [2w, 6mo]
resources: [labs, specialist]
advice: ['Avoid contact sport, and ask before taking aspirin or ibuprofen.']
watch: ['You get a headache, hit your head or cannot stop a bleed.']
