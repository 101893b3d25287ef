name: Diabetic peripheral neuropathy
lay: Nerve damage from diabetes
aka: [diabetic neuropathy, diabetic polyneuropathy, painful diabetic neuropathy]
icd10: E11.42
about: High blood sugar has slowly harmed the nerves. The feet tingle, burn or go numb.
incidence: {12: 0, 30: 20, 50: 170, 70: 450, 85: 420}
female: 0.45
risks: {diabetes: 100, obesity: 1.5, kidney_disease: 1.5, metformin: 1.5, insulin_or_sulfonylurea: 2}
duration: [2mo, 4y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [numbness, burning_nerve_pain, foot_pain]
findings:
  0.95: [numbness, numbness_feet, numbness_both_sides]
  0.9: [leg_pain_at_night, skin_ulcer_foot, lightheaded_on_standing, blurred_vision, leg_weakness, lightheaded]
  0.85: [raised_hba1c]
  usual: [burning_nerve_pain, leg_pain_both]
  0.6: [absent_reflexes, numbness_at_night]
  common: [foot_pain, high_blood_sugar, numbness_hands_thumb_side, numbness_hands_little_finger_side]
  occasional: [numbness_hands, numbness_leg, numbness_spreading_up, unsteady, pain_from_light_touch, insomnia,
      slow_healing, leg_pain, toe_pain, forefoot_pain, cold_hands_feet, tinel_phalen_positive]
  0.1: [erectile_dysfunction, dry_skin, muscle_cramps, thirst, polyuria, fatigue, skin_ulcer, dizziness,
      vision_change, limb_weakness, recurrent_falls, restless_legs, nocturia, hard_skin]
  against: [brisk_reflexes]
urgency: soon
raises:
  - {when: skin_ulcer, to: today}
lasts: ongoing
resources: [labs]
advice: ['Check your feet each day, and do not walk barefoot.']
watch: ['A foot gets a sore, or turns red, hot or swollen.']
