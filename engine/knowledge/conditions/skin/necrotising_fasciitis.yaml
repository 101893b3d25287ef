name: Necrotising fasciitis
lay: Severe deep skin infection
aka: [necrotizing fasciitis, necrotising soft tissue infection, flesh-eating disease, Fournier gangrene, gas gangrene]
icd10: M72.6
about: A rare infection is spreading fast under the skin. It needs antibiotics and an operation at once.
incidence: {0: 0.4, 12: 0.3, 35: 1.5, 60: 4, 80: 6}
female: 0.42
risks: {diabetes: 5, injecting_drugs: 15, weak_immunity: 4, recent_surgery: 5, liver_disease: 3, heavy_alcohol: 2.5,
    obesity: 2, peripheral_artery_history: 2.5, nsaid_use: 1.5}
duration: [8h, 4d]
choices: {onset: [hours, days], severity: [severe]}
opens: [rash, limb_pain_severe, pain_out_of_proportion, leg_pain]
findings:
  0.9: [rash, rash_painful, raised_crp_or_esr, malaise]
  usual: [pain_out_of_proportion, rash_red, rash_hot_swollen_area, rash_spreading, getting_worse_quickly,
      limb_pain_severe, feels_very_ill, fast_pulse, raised_white_cells, leg_swelling_one_sided, leg_pain_one_sided]
  0.6: [fever, wound_infected, raised_lactate]
  common: [leg_pain, leg_swelling, rash_legs, wound, chills, high_fever, raised_creatinine]
  0.3: [skin_turning_black, rash_blisters, injury, general_weakness, low_sodium, rigors, fatigue]
  occasional: [skin_crepitus, confusion, low_blood_pressure_reading, nausea, vomiting, fast_breathing, sweating,
      arm_pain, arm_swelling, rash_arms, cannot_bear_weight, body_aches, raised_ck, rash_blisters_large_tense,
      rash_feet, foot_pain, foot_swelling, thigh_pain, calf_pain, high_blood_sugar]
  0.1: [diarrhoea, dizziness, perineal_pain, scrotal_swelling, rash_groin_folds, numbness, bruising, mottled_skin,
      drowsy, skin_ulcer, insect_bite, rash_trunk, hand_swelling, reduced_urine]
  against: [rash_itchy]
urgency: ambulance
lasts: [3w, 3mo]
resources: [labs, scan, iv_fluids, injected_drugs, specialist, procedure]
advice: [Do not eat or drink until you have been seen., Tell the crew how fast it has spread.]
watch: ['You become confused, faint or hard to wake.']
