name: Metabolic fatty liver disease
lay: Fatty liver
aka: [non-alcoholic fatty liver disease, NAFLD, MASLD, hepatic steatosis, non-alcoholic steatohepatitis, NASH]
icd10: K76.0
about: Extra fat has built up in the liver. Losing weight can reverse it.
incidence: {5: 0, 14: 15, 35: 90, 55: 160, 80: 70}
risks: {obesity: 7, diabetes: 3.5, high_cholesterol: 2.5, hypertension: 1.6, polycystic_ovary_history: 2,
    heavy_alcohol: 2}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [mild]}
opens: [fatigue, abdominal_pain]
findings:
  0.88: [abdominal_pain_right_upper, abdominal_pain_dull]
  usual: [raised_liver_enzymes, dark_patches_velvety_folds]
  0.6: [fatigue, abdominal_pain]
  0.3: [hepatomegaly, weight_gain, raised_hba1c, malaise, abdominal_pain_constant]
  0.25: [no_symptoms]
  0.12: [bloating, dark_patches, daytime_sleepiness, nausea, high_ferritin, high_blood_sugar,
      high_blood_pressure_reading, abdominal_pain_recurrent, general_weakness, snoring]
  against: [fever, jaundice, weight_loss, abdominal_pain_severe, dark_urine]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Aim for slow weight loss and regular exercise., Cut down on alcohol and sugary drinks.]
watch: [You turn yellow or your belly swells.]
