name: Autoimmune hepatitis
lay: The body attacking its own liver
aka: [AIH, lupoid hepatitis, chronic active hepatitis]
icd10: K75.4
about: The immune system is attacking the liver. Medicine can calm it.
incidence: {1: 0.2, 15: 2, 40: 2.5, 65: 4.5}
female: 0.78
risks: {autoimmune_history: 6, thyroid_history: 4, family_autoimmune: 3, type_1_diabetes: 3, coeliac_history: 3,
    inflammatory_bowel_history: 3}
duration: [2w, 9mo]
choices: {onset: [gradual, days], severity: [moderate]}
opens: [fatigue, jaundice, abdominal_pain, joint_pain]
findings:
  always: [raised_liver_enzymes]
  0.85: [fatigue, autoantibodies_positive, abdominal_pain_right_upper]
  usual: [itching_all_over]
  0.5: [jaundice, malaise, appetite_loss, joint_pain, joint_pain_several, abdominal_pain, abdominal_pain_dull, nausea,
      dark_urine, hepatomegaly, raised_bilirubin]
  occasional: [itching, weight_loss, periods_absent, irregular_periods, visible_small_vessels, body_aches]
  0.1: [rash, fever, pale_stool, acne_spots, abdominal_swelling, easy_bruising, splenomegaly, general_weakness,
      abdominal_pain_tender, raised_inr, vomiting]
  rare: [swollen_glands]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Avoid alcohol., Take a list of your medicines to the doctor.]
watch: ['You turn yellow, get confused or bleed easily.']
