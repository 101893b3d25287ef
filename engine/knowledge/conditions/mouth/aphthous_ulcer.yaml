name: Aphthous ulcer
lay: Common mouth ulcer
aka: [canker sore, mouth ulcer, aphthous stomatitis, recurrent aphthous stomatitis, aphthae]
icd10: K12.0
about: A small, painful sore inside the mouth. It is not catching and usually heals within two weeks.
incidence: {0: 20, 5: 500, 18: 1400, 40: 800, 75: 350}
female: 0.56
risks: {recent_stress: 1.7, inflammatory_bowel_history: 3, anaemia_history: 1.6, family_same_problem: 2,
    coeliac_history: 2, stopped_nicotine: 2}
duration: [2d, 2y]
choices: {onset: [days], severity: [mild, moderate]}
opens: [mouth_ulcers, mouth_pain]
findings:
  0.99: [mouth_ulcers]
  usual: [mouth_pain]
  0.6: [mouth_ulcers_recurrent]
  common: [symptoms_recurrent]
  0.35: [mouth_ulcers_multiple]
  occasional: [sore_tongue, white_patches_mouth]
  0.15: [symptoms_worse_with_stress, mouth_burning]
  0.1: [gum_pain]
  rare: [painful_swallowing, appetite_loss, swollen_glands, sore_throat, low_ferritin]
  against: [fever, mouth_ulcers_not_healing, white_patches_mouth_wipe_off]
urgency: self_care
raises:
  - {when: {any: [{all: [duration >= 3w, no mouth_ulcers_recurrent]}, genital_sores, weight_loss]}, to: soon}
  - {when: {all: [fever, {any: [weak_immunity, antithyroid_drug]}]}, to: emergency}
service: pharmacy
lasts: [1w, 2w]
care: [pain_relief]
advice: ['Avoid spicy, salty or sharp food, and use a soft toothbrush.', Ask a pharmacist about a soothing gel.]
watch: [An ulcer lasts more than three weeks., You get a fever or cannot drink.]
