name: Acute limb ischaemia
lay: Blocked artery in a limb
aka: [acute limb ischemia, acute arterial occlusion, arterial embolism, acute ischaemic leg]
icd10: I74.3
about: A clot has cut off the blood to a limb. It must be cleared within hours.
incidence: {15: 0, 40: 2, 60: 15, 85: 90}
female: 0.48
risks: {atrial_fibrillation_history: 8, peripheral_artery_history: 12, smoker: 2.5, coronary_disease: 2.5,
    diabetes: 1.8, hypertension: 1.6, high_cholesterol: 1.5, heart_valve_disease: 2, known_aneurysm: 3}
duration: [30min, 1d]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [leg_pain, cold_pale_limb, foot_pain, numbness, arm_pain]
findings:
  always: [leg_pain_one_sided]
  0.88: [cold_pale_limb]
  usual: [leg_pain, limb_pain_severe, numbness, absent_foot_pulses, leg_weakness, one_limb_colour_change]
  common: [foot_pain, calf_pain, numbness_leg, numbness_feet, cold_hands_feet, getting_worse_quickly, limb_weakness]
  occasional: [pallor, mottled_skin, cannot_bear_weight, pain_out_of_proportion, irregular_pulse,
      slow_capillary_refill, thigh_pain, toe_pain, leg_pain_on_walking_eased_by_rest, foot_pain_eased_hanging_down,
      limp, ecg_atrial_fibrillation, raised_ck]
  rare: [arm_pain, hand_pain, palpitations, skin_turning_black, numbness_arm, numbness_hands, arm_weakness,
      fingers_change_colour, foot_drop]
  against: [leg_swelling, fever]
urgency: ambulance
lasts: [2d, 6w]
resources: [labs, ecg_xray, scan, injected_drugs, specialist, procedure]
advice: ['Keep the limb level or low, and do not heat it. Do not eat or drink.']
watch: [The limb goes numb or you cannot move it.]
