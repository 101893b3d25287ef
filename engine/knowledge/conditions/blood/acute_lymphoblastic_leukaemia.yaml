name: Acute lymphoblastic leukaemia
lay: Childhood-type acute leukaemia
aka: [acute lymphoblastic leukemia, acute lymphocytic leukaemia, childhood leukaemia]
icd10: C91.00
about: This cancer of white blood cells crowds out normal blood. Most children are cured with treatment.
incidence: {0: 2, 3: 9, 10: 3, 25: 0.8, 75: 1.6}
female: 0.44
risks: {radiation_exposure: 2}
duration: [1w, 2mo]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [fatigue, easy_bruising, fever, bone_pain, pallor, swollen_glands, leg_pain]
findings:
  usual: [fatigue, pallor, low_haemoglobin, low_platelets, easy_bruising, rash_non_blanching]
  common: [fever, bone_pain, swollen_glands, hepatomegaly, splenomegaly, appetite_loss, leg_pain, raised_white_cells,
      frequent_infections, swollen_glands_neck, swollen_glands_widespread, fever_over_5_days, bone_pain_at_night,
      rash, malaise, leg_pain_both, swollen_glands_persistent, rash_legs]
  occasional: [limp, nosebleed, gum_bleeding, weight_loss, joint_pain, sweating, night_sweats, irritable_child,
      abdominal_swelling, breathlessness, bleeding_easily, general_weakness, bruising, low_white_cells,
      leg_pain_at_night, breathlessness_on_exertion, fever_prolonged, fever_comes_in_cycles]
  0.1: [cough, knee_pain, hip_pain, arm_pain, poor_feeding, abdominal_pain]
  rare: [headache, neck_lump, dizziness, sore_throat, back_pain, cannot_bear_weight, scrotal_swelling, joint_swelling,
      mouth_ulcers, face_swelling]
urgency: today
raises:
  - {when: fever, to: emergency}
lasts: ongoing
resources: [labs, specialist]
advice: [Ask for a blood count today.]
watch: ['There is a fever, bleeding or trouble breathing.']
