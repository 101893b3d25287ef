name: Reactive lymphadenopathy
lay: Glands swollen by a minor infection
aka: [reactive lymph nodes, viral lymphadenopathy, benign lymphadenopathy]
icd10: R59.9
about: Glands swell while they fight a nearby infection. They shrink again within a few weeks.
incidence: {0: 400, 5: 1200, 20: 600, 50: 200, 80: 60}
female: 0.53
risks: {recent_cold: 6, recent_sore_throat: 5, recent_vaccination: 3, sick_contact: 1.5, eczema_history: 1.5,
    shaving_or_waxing: 1.5}
duration: [1d, 4w]
choices: {onset: [days], severity: [mild]}
opens: [swollen_glands, neck_lump]
findings:
  always: [swollen_glands]
  usual: [swollen_glands_neck, swollen_glands_tender]
  common: [neck_lump, neck_lump_painful]
  occasional: [sore_throat, runny_nose, fever, neck_pain, fatigue, cough, swollen_glands_behind_ears,
      swollen_glands_armpit, blocked_nose, headache, well_between_symptoms, skin_lump]
  rare: [swollen_glands_groin, malaise, ear_pain, toothache, mouth_ulcers, insect_bite, wound, groin_lump,
      painful_swallowing]
  against: [swollen_glands_hard_fixed, weight_loss, night_sweats, swollen_glands_above_collarbone]
urgency: self_care
raises:
  - {when: {any: [swollen_glands_persistent, swollen_glands_hard_fixed]}, to: soon}
lasts: [1w, 4w]
care: [pain_relief]
advice: [Try not to prod them. Book a visit if they last over two weeks.]
watch: ['A gland grows, turns hard, or the skin over it goes red.']
