name: Scurvy
lay: Lack of vitamin C
aka: [vitamin C deficiency, ascorbic acid deficiency, hypovitaminosis C]
icd10: E54
about: Too little vitamin C makes gums bleed and skin bruise. It heals quickly with treatment.
incidence: {0: 0.1, 5: 0.6, 30: 0.4, 80: 1.5}
female: 0.4
risks: {restricted_diet: 50, heavy_alcohol: 6, smoker: 2, underweight: 3, weight_loss_surgery: 4, frailty: 2}
duration: [3w, 5mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [gum_bleeding, easy_bruising, fatigue, leg_pain]
findings:
  usual: [gum_bleeding, easy_bruising, fatigue, gum_swelling, rash_legs, rash_around_hairs]
  common: [rash, leg_pain, joint_pain, slow_healing, general_weakness, low_haemoglobin, rash_non_blanching,
      rash_non_blanching_tiny_spots_legs_well]
  occasional: [loose_tooth, irritability, limp, leg_swelling, bruising, weight_loss, dry_skin, pallor, low_mood,
      body_aches, gum_pain, appetite_loss, joint_swelling, bone_pain, bleeding_easily, malaise, leg_pain_both]
  rare: [nosebleed, bad_breath, cannot_bear_weight, breathlessness, knee_pain]
  against: [low_platelets, fever]
urgency: soon
lasts: [2w, 3mo]
resources: [labs]
advice: ['Eat fruit and vegetables each day, and ask for a blood test.']
watch: [You have bleeding that will not stop.]
