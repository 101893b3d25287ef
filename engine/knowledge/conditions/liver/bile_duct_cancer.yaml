name: Cholangiocarcinoma
lay: Bile duct cancer
aka: [Klatskin tumour, biliary tract cancer, bile duct carcinoma]
icd10: C22.1
about: A growth is blocking the tubes that drain the liver. The skin turns yellow and itches.
incidence: {25: 0, 45: 0.45, 65: 4.1, 85: 14}
risks: {inflammatory_bowel_history: 6, liver_disease: 5, gallstone_history: 2, smoker: 1.4, diabetes: 1.5}
duration: [2w, 4mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [jaundice, itching, weight_loss, dark_urine]
findings:
  0.9: [jaundice, raised_bilirubin, raised_alkaline_phosphatase]
  0.85: [itching_all_over]
  usual: [night_sweats]
  0.7: [dark_urine, pale_stool, itching, weight_loss, abdominal_pain_right_upper, abdominal_pain_dull,
      raised_liver_enzymes]
  common: [appetite_loss, fatigue, abdominal_pain, abdominal_pain_constant]
  occasional: [nausea, malaise, hepatomegaly, general_weakness]
  0.1: [fever, abdominal_lump, sweating, vomiting, bloating, chills, abdominal_pain_upper_middle,
      abdominal_pain_to_back]
  against: [jaundice_comes_and_goes]
urgency: today
raises:
  - {when: fever, to: emergency}
lasts: ongoing
resources: [labs, scan]
advice: [You need blood tests and a scan quickly.]
watch: [You get a fever or shivers.]
