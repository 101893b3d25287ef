name: Acute fatty liver of pregnancy
lay: Sudden liver failure in late pregnancy
aka: [AFLP, acute yellow atrophy of pregnancy, obstetric fatty liver]
icd10: O26.613
about: Fat builds up quickly in the liver late in pregnancy. It is rare and needs urgent care.
incidence: {14: 0, 21: 0.3, 31: 0.8, 41: 0.3, 50: 0}
female: 1
risks: {pregnancy_multiple: 6}
requires: [pregnant, pregnancy_over_20_weeks]
duration: [2d, 2w]
choices: {onset: [days], severity: [severe, moderate]}
opens: [nausea, vomiting, abdominal_pain, jaundice]
findings:
  always: [raised_liver_enzymes]
  usual: [nausea, vomiting, malaise, fatigue, raised_bilirubin, raised_inr]
  common: [abdominal_pain, abdominal_pain_right_upper, abdominal_pain_upper_middle, jaundice, appetite_loss,
      low_blood_sugar, thirst]
  occasional: [polyuria, headache, confusion, drowsy, dark_urine, high_blood_pressure_reading, leg_swelling,
      raised_creatinine, general_weakness, raised_white_cells]
  rare: [itching, easy_bruising, fever, low_platelets, reduced_fetal_movement]
urgency: emergency
service: maternity
lasts: [1w, 4w]
resources: [labs, scan, iv_fluids, specialist]
advice: [Go to your maternity unit now and do not drive yourself.]
watch: ['You become confused, drowsy or start to bleed.']
