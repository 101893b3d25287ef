name: Acute hepatitis E
lay: Hepatitis E
aka: [HEV infection, hepatitis E virus infection, enteric non-A non-B hepatitis]
icd10: B17.2
about: A virus from dirty water or undercooked pork inflames the liver. It is more serious in pregnancy.
incidence: {2: 0.1, 25: 0.8, 60: 2}
female: 0.38
risks: {recent_travel: 8, untreated_water: 12, undercooked_meat_or_eggs: 6, pregnant: 3}
duration: [4d, 3w]
choices: {onset: [days], severity: [moderate]}
opens: [jaundice, fatigue, nausea, abdominal_pain]
findings:
  always: [raised_liver_enzymes]
  usual: [jaundice, fatigue, dark_urine, nausea, appetite_loss, malaise, raised_bilirubin]
  common: [fever, abdominal_pain, abdominal_pain_right_upper, vomiting, hepatomegaly]
  occasional: [pale_stool, itching, joint_pain, body_aches, diarrhoea, general_weakness, abdominal_pain_tender,
      abdominal_pain_dull, itching_all_over]
  rare: [headache, confusion, weight_loss, chills, abdominal_pain_constant, abdominal_pain_upper_middle, cola_urine,
      raised_alkaline_phosphatase]
urgency: today
raises:
  - {when: pregnant, to: emergency}
lasts: [3w, 6w]
resources: [labs]
advice: [Rest and avoid alcohol.]
watch: ['You become confused, drowsy or bruise easily.']
