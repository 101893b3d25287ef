name: Portal vein thrombosis
lay: A clot in the vein to the liver
aka: [portal vein clot, portal venous thrombosis, extrahepatic portal vein obstruction]
icd10: I81
about: A clot blocks the vein that carries blood from the gut to the liver.
incidence: {0: 0.2, 30: 0.6, 65: 3}
female: 0.43
risks: {liver_disease: 25, previous_clot: 6, active_cancer: 6, pancreatitis_history: 5, oestrogen_use: 2,
    recent_surgery: 3}
duration: [2d, 6w]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [abdominal_pain, abdominal_swelling]
findings:
  usual: [abdominal_pain, abdominal_pain_constant]
  common: [abdominal_pain_right_upper, abdominal_pain_upper_middle, abdominal_pain_dull, abdominal_swelling,
      splenomegaly, nausea, raised_d_dimer]
  occasional: [fever, ascites, appetite_loss, bloating, vomiting, vomiting_blood, black_stool, fatigue, low_platelets]
  rare: [diarrhoea, jaundice]
urgency: emergency
lasts: [3mo, 6mo]
resources: [labs, scan, specialist]
advice: [Do not eat until you have been seen.]
watch: [You vomit blood or the pain becomes severe.]
