name: Lymphogranuloma venereum
lay: A deep form of chlamydia
aka: [LGV, climatic bubo, Durand-Nicolas-Favre disease]
icd10: A55
about: An infection passed on during sex swells the groin glands or inflames the back passage.
incidence: {14: 0, 33: 3, 55: 1.5, 80: 0.05}
female: 0.07
risks: {new_sexual_partner: 8, anal_sex: 15, hiv: 10, previous_sti: 4}
duration: [5d, 6w]
choices: {onset: [days], severity: [moderate]}
opens: [swollen_glands, groin_lump, anal_pain]
findings:
  always: [sti_test_positive]
  usual: [swollen_glands, swollen_glands_groin, swollen_glands_tender]
  common: [groin_lump, groin_pain, anal_pain, anal_discharge, genital_sores_painless, fever]
  occasional: [genital_sores, tenesmus, blood_in_stool, mucus_in_stool, malaise, constipation, body_aches,
      anal_pain_on_passing_stool, skin_lump, chills]
  rare: [dysuria, joint_pain, headache, diarrhoea, abdominal_pain, fatigue]
urgency: soon
service: sexual_health
lasts: [3w, 6w]
resources: [labs]
care: [no_sex_until_seen]
advice: [Ask for swab tests. Partners need treatment too.]
watch: [You get a high fever or a swelling bursts.]
