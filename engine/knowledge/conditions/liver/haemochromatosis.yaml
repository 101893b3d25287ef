name: Hereditary haemochromatosis
lay: Too much iron in the body
aka: [haemochromatosis, hemochromatosis, iron overload, bronze diabetes]
icd10: E83.110
about: The body stores too much iron. Over years it harms the joints, liver and glands.
incidence: {15: 0, 30: 4, 52: 18, 80: 9}
female: 0.3
risks: {family_same_problem: 6, diabetes: 3, liver_disease: 4, heavy_alcohol: 1.5, family_blood_disorder: 3}
duration: [3mo, 5y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [fatigue, joint_pain, skin_darkening, erectile_dysfunction]
findings:
  always: [high_ferritin]
  0.85: [fatigue]
  usual: [hair_loss_body]
  0.6: [joint_pain, joint_pain_several, raised_liver_enzymes, finger_joint_pain, abdominal_pain_right_upper]
  common: [skin_darkening, low_libido, erectile_dysfunction, hand_pain, general_weakness, hepatomegaly]
  0.3: [joint_pain_symmetrical]
  occasional: [abdominal_pain, abdominal_pain_dull, thirst, polyuria, high_blood_sugar, raised_hba1c, weight_loss,
      joint_stiffness]
  0.08: [knee_pain, joint_swelling, breathlessness, palpitations, small_testicles, periods_absent, low_mood,
      poor_concentration, hair_loss, jaundice, leg_swelling, malaise, hip_pain, ankle_pain, male_breast_growth,
      irregular_periods, splenomegaly]
  rare: [appetite_loss, abdominal_swelling, dizziness]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Ask for an iron blood test., Go easy on alcohol.]
watch: ['You get breathless, turn yellow or your belly swells.']
