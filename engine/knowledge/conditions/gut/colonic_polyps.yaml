name: Colonic polyps
lay: Bowel polyps
aka: [colon polyp, colorectal adenoma, adenomatous polyp, juvenile polyp]
icd10: K63.5
about: Small growths on the lining of the bowel can bleed. They are removed so that they cannot become cancer.
incidence: {1: 0, 4: 8, 15: 2, 40: 14, 65: 55, 85: 45}
female: 0.42
risks: {family_bowel_cancer: 3.5, smoker: 1.7, obesity: 1.5, low_fibre_diet: 1.4}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild]}
opens: [blood_in_stool, mucus_in_stool, change_in_bowel_habit]
findings:
  usual: [blood_in_stool]
  common: [blood_in_stool_mixed, blood_in_stool_on_paper, stool_test_positive]
  occasional: [mucus_in_stool, change_in_bowel_habit, no_symptoms, fatigue, low_ferritin, low_haemoglobin,
      constipation, diarrhoea, symptoms_recurrent]
  rare: [abdominal_pain, abdominal_pain_cramping, tenesmus, pallor, bloating, straining, breathlessness, dizziness,
      general_weakness]
  against: [anal_pain, fever, weight_loss]
urgency: soon
lasts: [2w, 2mo]
resources: [labs, specialist]
advice: [Ask for a poo test or a camera test.]
watch: [You bleed heavily or feel faint.]
