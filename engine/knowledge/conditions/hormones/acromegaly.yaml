name: Acromegaly
lay: Too much growth hormone
aka: [growth hormone excess, somatotroph adenoma, pituitary gigantism]
icd10: E22.0
about: A small growth under the brain makes too much growth hormone. Hands, feet and face slowly enlarge.
incidence: {8: 0, 25: 0.5, 48: 1.3, 80: 0.6}
female: 0.5
risks: {hypertension: 2, diabetes: 2.5}
duration: [8mo, 8y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [enlarging_hands_feet, headache, joint_pain, excessive_sweating]
findings:
  0.9: [enlarging_hands_feet]
  usual: [sweating, excessive_sweating, skin_spot_tag]
  common: [headache, joint_pain, joint_pain_several, snoring, fatigue, bite_changed, numbness, numbness_hands,
      high_blood_pressure_reading]
  occasional: [hand_swelling, vision_change, vision_loss, vision_loss_side, hoarse_voice, weight_gain,
      erectile_dysfunction, irregular_periods, low_libido, daytime_sleepiness, high_blood_sugar, thirst, face_swelling,
      breathing_pauses_asleep, numbness_hands_thumb_side, foot_swelling, finger_swelling, jaw_pain, back_pain,
      general_weakness, headache_most_days, skin_tightening, low_mood, skin_darkening]
  rare: [polyuria, goitre, nipple_discharge, acne_spots, periods_absent, excess_hair, skin_spot, neck_lump]
urgency: soon
lasts: ongoing
resources: [labs, scan]
advice: [Bring older photos of yourself to the visit.]
watch: [You get a sudden headache or lose some sight.]
