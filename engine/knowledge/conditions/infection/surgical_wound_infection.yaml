name: Surgical site infection
lay: An infected wound after an operation
aka: [postoperative wound infection, surgical wound infection, SSI, incisional infection]
icd10: T81.49XA
about: Germs have got into the cut from an operation. It may need antibiotics or draining.
incidence: {0: 15, 20: 60, 50: 140, 75: 250}
risks: {diabetes: 2, obesity: 2, smoker: 1.6, weak_immunity: 2}
requires: [recent_surgery]
duration: [1d, 7d]
choices: {onset: [days], severity: [moderate]}
opens: [wound, fever]
findings:
  always: [wound]
  0.92: [wound_surgical, wound_infected]
  usual: [rash_red, rash_hot_swollen_area, rash_painful, abdominal_pain_tender]
  common: [fever, malaise, rash, raised_white_cells, raised_crp_or_esr, rash_weeping]
  occasional: [chills, slow_healing, rash_spreading, fatigue, abdominal_pain, skin_lump, skin_lump_pus,
      skin_lump_painful_red]
  0.08: [nausea, appetite_loss, swollen_glands, rigors, high_fever, fast_pulse, sweating, body_aches, rash_red_streaks]
urgency: today
raises:
  - {when: {any: [rigors, high_fever, rash_red_streaks]}, to: emergency}
lasts: [1w, 4w]
resources: [labs, specialist]
advice: [Call your surgical team today., Keep the wound covered with a clean dressing.]
watch: ['The wound opens, the redness spreads fast or you feel very ill.']
