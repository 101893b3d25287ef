name: Toxoplasmosis
lay: An infection from cat poo or raw meat
aka: [Toxoplasma gondii infection, toxoplasma lymphadenitis, acquired toxoplasmosis]
icd10: B58.9
about: A tiny parasite causes swollen glands and tiredness. It matters most in pregnancy or with weak immunity.
incidence: {0: 0.5, 12: 4, 28: 7, 60: 2}
risks: {animal_contact: 5, undercooked_meat_or_eggs: 6, weak_immunity: 4, cat_litter_contact: 15}
duration: [1w, 2mo]
choices: {onset: [gradual, days], severity: [mild]}
opens: [swollen_glands, fatigue, fever]
findings:
  0.88: [swollen_glands, swollen_glands_neck]
  usual: [fatigue, night_sweats]
  common: [fever, malaise, body_aches, headache, swollen_glands_persistent]
  occasional: [sore_throat, neck_lump, sweating, swollen_glands_widespread, swollen_glands_armpit,
      swollen_glands_behind_ears]
  0.08: [rash, vision_change, floaters, splenomegaly, appetite_loss, joint_pain, hepatomegaly, abdominal_pain]
  0.02: [confusion, seizure]
  against: [monospot_positive]
urgency: soon
raises:
  - {when: {any: [pregnant, weak_immunity, vision_change]}, to: today}
lasts: [3w, 3mo]
care: [rest]
advice: [Cook meat well and wear gloves for cat litter.]
watch: ['Your sight changes, or you get confused or have a fit.']
