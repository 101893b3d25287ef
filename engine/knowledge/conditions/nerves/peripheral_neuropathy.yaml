name: Peripheral neuropathy
lay: Nerve damage in the feet and hands
aka: [polyneuropathy, peripheral polyneuropathy]
icd10: G62.9
about: The long nerves to the feet and hands are damaged. Diabetes, alcohol and low vitamin levels are common causes.
incidence: {3: 0, 15: 4, 30: 35, 50: 180, 70: 480, 85: 550}
female: 0.46
risks: {diabetes: 3, heavy_alcohol: 4, chemotherapy: 12, kidney_disease: 2, hiv: 3, metformin: 1.3,
    restricted_diet: 1.5, weight_loss_surgery: 2, lead_or_metal_exposure: 2}
duration: [1mo, 3y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [numbness, burning_nerve_pain, foot_pain]
findings:
  0.93: [numbness, numbness_feet, numbness_both_sides]
  0.9: [skin_ulcer_foot]
  usual: [leg_weakness, leg_pain_both]
  0.6: [burning_nerve_pain, absent_reflexes]
  common: [numbness_at_night, foot_pain, leg_pain_at_night, numbness_hands_thumb_side,
      numbness_hands_little_finger_side]
  0.3: [numbness_hands, numbness_leg, numbness_spreading_up, unsteady]
  occasional: [leg_pain, muscle_cramps, insomnia, limb_weakness, foot_drop, raised_hba1c, pain_from_light_touch,
      tinel_phalen_positive, grip_weakness, weakness_progressive]
  0.1: [clumsiness, recurrent_falls, restless_legs, cold_hands_feet, dry_skin, low_b12, toe_pain]
  rare: [muscle_wasting, skin_ulcer, slow_healing, hand_pain, erectile_dysfunction, fatigue, reduced_mobility]
  against: [brisk_reflexes]
urgency: soon
raises:
  - {when: skin_ulcer, to: today}
lasts: ongoing
resources: [labs]
advice:
  - Check your feet each day for cuts, and wear shoes that fit well.
  - Test bath water with your elbow, and keep hot water bottles away from numb skin.
watch: [Numbness or weakness spreads over hours or days., 'A foot gets a sore, or turns red, hot or swollen.']
