name: Advanced HIV disease
lay: Long-standing, untreated HIV
aka: [AIDS, acquired immunodeficiency syndrome, HIV infection, HIV disease, chronic HIV infection]
icd10: B20
about: Untreated HIV has weakened the body's defences over years. Treatment can build them up again.
incidence: {0: 0.1, 15: 0.3, 35: 6, 52: 5, 80: 0.5}
female: 0.3
risks: {hiv: 150, injecting_drugs: 12, new_sexual_partner: 5, previous_sti: 4, anal_sex: 6, blood_exposure: 4}
duration: [1mo, 1y]
choices: {onset: [gradual], severity: [moderate]}
opens: [weight_loss, fatigue, fever, diarrhoea, swollen_glands, white_patches_mouth, frequent_infections]
findings:
  0.85: [weight_loss, fatigue, night_sweats]
  usual: [white_patches_mouth_wipe_off, diarrhoea_over_4_weeks, swollen_glands_widespread, swollen_glands_persistent,
      fever_prolonged]
  0.6: [fever, sweating]
  common: [diarrhoea, swollen_glands, white_patches_mouth, frequent_infections, appetite_loss, malaise,
      general_weakness, fever_over_5_days, low_white_cells, low_haemoglobin, swollen_glands_neck, cough_dry,
      cough_over_3_weeks, breathlessness_on_exertion]
  occasional: [cough, painful_swallowing, rash, mouth_ulcers, breathlessness, skin_spot, muscle_wasting, headache,
      chills, low_platelets, pallor]
  0.15: [abdominal_pain, joint_pain]
  0.1: [memory_loss, numbness, itching, difficulty_swallowing, vision_change, body_aches, nausea, genital_sores,
      sore_throat]
  0.08: [neck_lump, hair_loss, poor_growth, developmental_delay, salivary_swelling]
  rare: [confusion, easy_bruising]
urgency: today
raises:
  - {when: {any: [breathlessness, headache_severe, vision_loss]}, to: emergency}
service: sexual_health
lasts: ongoing
care: [no_sex_until_seen]
advice: ['Ask for an HIV test, or call your HIV clinic.']
watch: ['You get short of breath, confused or have a bad headache.']
