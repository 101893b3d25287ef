name: Mpox
lay: Mpox (monkeypox)
aka: [monkeypox, monkeypox virus infection, MPXV infection]
icd10: B04
about: A virus spread by close contact causes firm, painful blisters and swollen glands.
incidence: {0: 0.02, 15: 0.1, 32: 2, 50: 0.8, 75: 0.03}
female: 0.1
risks: {new_sexual_partner: 20, hiv: 12, recent_travel: 4, sick_contact: 4, anal_sex: 8}
duration: [2d, 12d]
choices: {onset: [days], severity: [moderate]}
opens: [rash, genital_sores, fever]
findings:
  0.95: [rash]
  usual: [fever, swollen_glands, rash_blisters, rash_pustules, rash_painful, genital_sores_painful,
      swollen_glands_groin]
  common: [genital_sores, rash_bumps, rash_face, rash_trunk, rash_arms, fatigue, body_aches, headache, chills,
      malaise, swollen_glands_tender]
  occasional: [anal_pain, sore_throat, rash_palms_soles, rash_itchy, rash_spreading, rash_hands, mouth_ulcers,
      back_pain, rash_legs, rash_groin_folds, rash_widespread, rash_crops, genital_sores_blisters, skin_ulcer,
      sweating, swollen_glands_neck]
  0.1: [anal_discharge, blood_in_stool, tenesmus, itching, penile_soreness, painful_swallowing]
urgency: today
service: sexual_health
lasts: [2w, 4w]
care: [no_sex_until_seen, hygiene, pain_relief]
advice: [Phone before you visit a clinic., Cover the spots and do not share towels or bedding.]
watch: ['A spot is near the eye, or you cannot swallow or pass urine.']
