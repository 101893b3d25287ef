name: Liver metastases
lay: Cancer that has spread to the liver
aka: [secondary liver cancer, hepatic metastases, metastatic liver disease]
icd10: C78.7
about: Cancer from another part of the body has spread to the liver.
incidence: {18: 0, 42: 2, 62: 15, 82: 40}
female: 0.47
risks: {cancer_history: 30, active_cancer: 5, smoker: 1.4}
duration: [2w, 4mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [weight_loss, fatigue, abdominal_pain, jaundice]
findings:
  usual: [weight_loss, fatigue, appetite_loss, abdominal_pain, abdominal_pain_right_upper, abdominal_pain_dull,
      hepatomegaly, raised_alkaline_phosphatase]
  common: [abdominal_pain_constant, nausea, raised_liver_enzymes, malaise]
  occasional: [jaundice, abdominal_swelling, abdominal_lump, early_fullness, itching, dark_urine, general_weakness,
      ascites, abdominal_pain_tender, abdominal_pain_upper_middle, bloating, raised_bilirubin]
  rare: [fever, sweating, night_sweats, leg_swelling, hiccups, vomiting, pale_stool, change_in_bowel_habit]
urgency: today
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Call your cancer team if you have one.]
watch: ['You become confused, vomit blood or get a fever.']
