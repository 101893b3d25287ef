name: Ingrown toenail
lay: Ingrowing toenail
aka: [onychocryptosis, unguis incarnatus, ingrown nail]
icd10: L60.0
about: The edge of a toenail is digging into the skin.
incidence: {0: 30, 8: 150, 16: 800, 30: 400, 80: 380}
female: 0.43
risks: {tight_footwear: 4, obesity: 1.5, running_or_jumping_sport: 1.5}
duration: [4d, 2mo]
choices: {onset: [days, gradual], severity: [mild, moderate]}
opens: [ingrown_nail, foot_pain, nail_fold_swelling]
findings:
  0.9: [ingrown_nail, big_toe_pain, rash_feet, rash_red]
  usual: [foot_pain, nail_fold_swelling, rash_painful, wound_infected]
  0.6: [toe_pain]
  common: [rash_hot_swollen_area, skin_lump_pus, skin_lump_painful_red, rash_weeping]
  0.3: [pain_worse_with_use]
  occasional: [limp, symptoms_recurrent, nail_change, foot_swelling, rash]
  0.1: [skin_lump, wound]
  rare: [excessive_sweating]
  against: [fever, joint_hot_red]
urgency: self_care
raises:
  - {when: {any: [diabetes, fever]}, to: today}
  - {when: {any: [duration >= 3w, severity = severe]}, to: soon}
service: pharmacy
lasts: [1w, 6w]
resources: [procedure]
advice: ['Soak it in warm salt water, wear roomy shoes and cut nails straight.']
watch: ['There is pus, fever or spreading redness.']
