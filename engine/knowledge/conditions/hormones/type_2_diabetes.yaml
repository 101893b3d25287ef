name: Type 2 diabetes mellitus
lay: Type 2 diabetes
aka: [type 2 diabetes, T2DM, adult-onset diabetes, diabetes mellitus, uncontrolled type 2 diabetes]
icd10: E11.9
about: The body no longer controls its sugar well. A blood test finds it, and diet and medicine can treat it.
incidence: {0: 0, 8: 1, 15: 20, 28: 130, 45: 550, 62: 850, 85: 500}
risks: {obesity: 4, family_diabetes: 2.5, hypertension: 1.8, high_cholesterol: 1.5, steroid_use: 2,
    antipsychotic_use: 1.8, diabetes: 3, polycystic_ovary_history: 2.5, blood_disorder_ancestry: 1.6}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [thirst, polyuria, fatigue, high_blood_sugar, urinary_frequency, genital_itch, vision_change]
findings:
  always: [raised_hba1c]
  0.85: [high_blood_sugar, blurred_vision]
  usual: [thirst, fatigue, polyuria, dark_patches_velvety_folds]
  0.6: [urinary_frequency, nocturia, numbness_feet, numbness_both_sides]
  common: [dry_mouth, weight_loss_despite_eating]
  0.3: [vision_change, increased_appetite, weight_loss]
  occasional: [numbness, slow_healing, frequent_infections, genital_itch, very_high_blood_sugar, general_weakness,
      erectile_dysfunction, high_blood_pressure_reading, daytime_sleepiness, no_symptoms, numbness_hands]
  0.1: [itching, dry_skin, dark_patches, weight_gain, burning_nerve_pain, headache, dizziness, poor_concentration]
  rare: [vaginal_discharge, vaginal_discharge_thick_white, penile_soreness, muscle_cramps, irritability, skin_ulcer,
      skin_lump, gum_swelling, foot_pain, leg_pain]
urgency: soon
raises:
  - {when: {any: [age < 18y, pregnant, {all: [weight_loss, thirst, duration < 4w]}]}, to: today}
  - {when: {any: [vomiting, drowsy, fruity_breath]}, to: emergency}
lasts: ongoing
resources: [labs]
advice: [Ask for a blood sugar test., Drink water in place of sugary drinks and juice.]
watch:
  - You vomit, get belly pain or breathe fast.
  - You become sleepy or confused.
  - You lose weight quickly or get a sore on your foot.
