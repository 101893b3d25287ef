name: Diabetic foot ulcer
lay: Foot sore in diabetes
aka: [diabetic foot, neuropathic foot ulcer, diabetic foot infection]
icd10: E11.621
about: Diabetes has numbed the foot and slowed healing. A sore can get deep without hurting.
incidence: {15: 0, 35: 12, 60: 150, 82: 280}
female: 0.35
risks: {diabetes: 100, peripheral_artery_history: 3, kidney_disease: 2, tight_footwear: 2, smoker: 1.5}
duration: [4d, 2mo]
choices: {onset: [gradual, days], severity: [moderate, mild]}
opens: [skin_ulcer, wound, foot_swelling, foot_pain]
findings:
  always: [skin_ulcer, skin_ulcer_foot]
  usual: [skin_ulcer_painless, slow_healing, numbness, numbness_feet, raised_hba1c, numbness_both_sides, rash_feet,
      rash_red]
  common: [wound, foot_swelling, wound_infected, hard_skin, high_blood_sugar, skin_ulcer_not_healing]
  occasional: [foot_pain, rash, rash_hot_swollen_area, absent_foot_pulses, burning_nerve_pain, toe_pain, fever,
      forefoot_pain, big_toe_pain, black_scab, raised_crp_or_esr, limp, dry_skin]
  rare: [skin_turning_black, malaise, friction_blister, heel_pain, chills, rash_red_streaks, leg_swelling]
urgency: today
raises:
  - {when: {any: [fever, rigors, skin_turning_black, rash_spreading]}, to: emergency}
lasts: [6w, 6mo]
resources: [labs, ecg_xray, specialist]
advice: ['Keep weight off the foot, and cover the sore with a clean dressing.']
watch: ['Redness spreads, the skin turns black, or you get a fever.']
