name: Abdominal tuberculosis
lay: TB of the belly
aka: [intestinal tuberculosis, tuberculous peritonitis, peritoneal tuberculosis]
icd10: A18.31
about: TB germs have settled in the bowel or the lining of the belly. Months of antibiotics can cure it.
incidence: {0: 0.05, 10: 0.2, 30: 0.9, 75: 0.5}
risks: {tb_contact: 25, tuberculosis_history: 20, hiv: 12, weak_immunity: 3, crowded_living: 5, recent_travel: 5,
    blood_disorder_ancestry: 5, liver_disease: 3, unpasteurised_dairy: 4}
duration: [4w, 9mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [abdominal_pain, abdominal_swelling, weight_loss, fever]
findings:
  0.85: [abdominal_pain, night_sweats]
  usual: [weight_loss, fever_over_5_days, raised_crp_or_esr, diarrhoea_over_4_weeks, cough_over_3_weeks]
  0.6: [fever, appetite_loss, fatigue]
  common: [abdominal_swelling, sweating, fever_prolonged, malaise, abdominal_pain_all_over, abdominal_pain_dull,
      abdominal_pain_tender, abdominal_pain_lower, abdominal_pain_right_lower, ascites, low_haemoglobin]
  occasional: [diarrhoea, constipation, nausea, vomiting, bloating, abdominal_lump, abdominal_pain_cramping, cough,
      general_weakness]
  rare: [swollen_glands, blood_in_stool, alternating_bowel_habit, infertility, irregular_periods]
urgency: soon
raises:
  - {when: {any: [vomiting, abdominal_swelling, fever]}, to: today}
lasts: [6mo, 9mo]
resources: [labs, scan, specialist]
advice: [Tell the doctor about any contact with TB and where you have lived.]
watch: ['The pain gets severe, or you cannot pass poo or wind.']
