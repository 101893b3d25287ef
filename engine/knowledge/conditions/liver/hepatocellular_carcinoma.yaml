name: Hepatocellular carcinoma
lay: Liver cancer
aka: [HCC, hepatoma, primary liver cancer, liver cell carcinoma]
icd10: C22.0
about: A growth has formed in the liver, usually one that is already scarred.
incidence: {15: 0.1, 40: 2, 60: 20, 80: 40}
female: 0.25
risks: {liver_disease: 40, heavy_alcohol: 4, injecting_drugs: 5, diabetes: 2, obesity: 1.7}
duration: [3w, 6mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [abdominal_pain, weight_loss, jaundice, abdominal_swelling]
findings:
  usual: [weight_loss, abdominal_pain, abdominal_pain_right_upper, fatigue, appetite_loss, hepatomegaly,
      raised_liver_enzymes, leg_swelling_both, itching_all_over]
  common: [abdominal_swelling, jaundice, abdominal_pain_dull, abdominal_pain_constant, early_fullness, ascites,
      raised_bilirubin]
  0.25: [abdominal_lump, nausea, general_weakness, dark_urine, leg_swelling, malaise, itching, bloating]
  occasional: [raised_alkaline_phosphatase, abdominal_pain_tender, muscle_wasting, splenomegaly, low_platelets,
      ankle_swelling]
  0.1: [fever, abdominal_pain_to_shoulder, abdominal_pain_upper_middle, easy_bruising, visible_small_vessels,
      vomiting, confusion]
  0.08: [shoulder_tip_pain, pale_stool, bone_pain]
urgency: soon
lasts: ongoing
resources: [labs, scan]
advice: [Ask for urgent blood tests and a scan., Avoid alcohol.]
watch: ['You get sudden severe pain, vomit blood or become confused.']
