name: Chilblains
lay: Itchy cold sores on toes or fingers
aka: [pernio, perniosis, erythema pernio]
icd10: T69.1XXA
about: Small, itchy, red or purple patches come up hours after being cold. They clear in a few weeks.
incidence: {1: 5, 16: 70, 40: 50, 80: 60}
female: 0.7
risks: {smoker: 1.6, autoimmune_history: 2, underweight: 2}
duration: [1d, 4w]
choices: {onset: [hours, days], severity: [mild, moderate]}
opens: [rash, itching, foot_pain, fingers_change_colour, cold_damaged_skin]
findings:
  0.9: [rash, finger_swelling, cold_damaged_skin]
  usual: [rash_red, rash_itchy, rash_feet, rash_painful, itching, cold_hands_feet, numbness_feet]
  0.6: [toe_pain, fingertip_pain, cold_exposure]
  common: [rash_hands, rash_bumps, fingers_change_colour, symptoms_seasonal, symptoms_recurrent, foot_pain, hand_pain,
      numbness_hands]
  occasional: [foot_swelling, burning_nerve_pain, rash_tender_nodules, numbness, rash_blisters, hand_swelling,
      rash_recurrent, cold_intolerance]
  rare: [skin_ulcer]
  against: [fever]
urgency: self_care
raises:
  - {when: {any: [diabetes, skin_ulcer]}, to: soon}
lasts: [1w, 3w]
care: [moisturiser]
advice: [Keep hands and feet warm and dry., 'Warm them slowly, away from heaters.']
watch: ['The skin breaks, oozes or turns black.']
