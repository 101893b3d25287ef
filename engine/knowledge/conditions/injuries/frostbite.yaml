name: Frostbite
lay: Frozen skin
aka: [freezing cold injury, frostnip, frostbitten fingers or toes]
icd10: T33.90XA
about: Skin has frozen, most often on the fingers, toes, ears or nose. It goes hard, pale and numb.
incidence: {1: 0.3, 18: 4, 45: 4, 85: 2}
female: 0.25
risks: {high_altitude: 10, heavy_alcohol: 3, outdoor_exposure: 4, smoker: 1.5, diabetes: 1.5,
    peripheral_artery_history: 2}
requires: [cold_exposure]
duration: [30min, 2d]
choices: {onset: [hours], severity: [moderate, severe]}
opens: [cold_exposure, numbness, fingers_change_colour, frozen_skin, hand_pain]
findings:
  0.9: [numbness, finger_swelling, frozen_skin]
  usual: [fingers_change_colour, cold_hands_feet]
  common: [numbness_hands, numbness_feet, hand_pain, fingertip_pain, foot_pain, toe_pain, rash, hand_swelling,
      rash_hands, rash_feet, rash_red, rash_painful]
  0.4: [rash_blisters]
  occasional: [burning_nerve_pain, foot_swelling, skin_turning_black, clumsiness, chills, pale_patches, hard_skin,
      cold_pale_limb, joint_stiffness, cold_damaged_skin, pallor, injury, limb_pain_severe]
  rare: [numbness_face, ear_pain, low_temperature]
urgency: emergency
lasts: [2w, 6mo]
resources: [injected_drugs, specialist]
first_aid: warm_up
advice: ['Warm it in lukewarm water, but only if it cannot freeze again.', Do not rub it.]
watch: [You get muddled or very sleepy.]
