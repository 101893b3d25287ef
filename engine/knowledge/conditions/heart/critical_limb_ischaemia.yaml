name: Critical limb ischaemia
lay: Very poor blood flow to the foot
aka: [chronic limb-threatening ischaemia, critical limb ischemia, ischaemic rest pain, arterial ulcer, dry gangrene]
icd10: I70.229
about: So little blood reaches the foot that it hurts at rest or will not heal. It needs urgent care.
incidence: {30: 0, 50: 8, 68: 60, 85: 170}
female: 0.4
risks: {peripheral_artery_history: 15, diabetes: 4, smoker: 3.5, kidney_disease: 2.5, coronary_disease: 2,
    hypertension: 1.7, high_cholesterol: 1.7, ex_smoker: 2}
duration: [1w, 3mo]
choices: {onset: [gradual], severity: [severe, moderate]}
opens: [foot_pain, leg_pain, skin_ulcer, skin_turning_black]
findings:
  always: [absent_foot_pulses]
  usual: [foot_pain, leg_pain, leg_pain_on_walking_eased_by_rest, leg_pain_one_sided, cold_hands_feet,
      skin_ulcer_foot, skin_ulcer_painful, foot_pain_eased_hanging_down, hair_loss_body]
  common: [skin_ulcer, toe_pain, forefoot_pain, slow_healing, limb_pain_severe, calf_pain, one_limb_colour_change,
      skin_ulcer_not_healing, leg_pain_at_night]
  occasional: [skin_turning_black, cold_pale_limb, numbness, numbness_feet, insomnia, burning_nerve_pain,
      skin_ulcer_leg, black_scab, reduced_mobility, hair_loss, nail_change, slow_capillary_refill, arterial_bruit,
      limp, heel_pain, big_toe_pain]
  rare: [foot_swelling, wound, wound_infected]
urgency: today
raises:
  - {when: {any: [fever, skin_turning_black, wound_infected]}, to: emergency}
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Protect the foot from knocks and heat. Do not wear tight stockings.]
watch: ['The foot turns black, numb or suddenly cold.']
