name: Budd-Chiari syndrome
lay: A clot in the veins of the liver
aka: [hepatic vein thrombosis, hepatic venous outflow obstruction, Budd Chiari]
icd10: I82.0
about: A clot blocks the veins that drain the liver. The liver swells and fluid fills the belly.
incidence: {5: 0.02, 30: 0.4, 70: 0.3}
female: 0.62
risks: {previous_clot: 10, oestrogen_use: 5, pregnant: 5, postpartum: 8, family_clot: 4, active_cancer: 4,
    autoimmune_history: 2}
duration: [2d, 2mo]
choices: {onset: [days, hours, gradual], severity: [moderate, severe]}
opens: [abdominal_pain, abdominal_swelling, jaundice]
findings:
  0.88: [abdominal_swelling, ascites, abdominal_pain, abdominal_pain_right_upper, hepatomegaly, raised_liver_enzymes]
  usual: [leg_swelling_both]
  common: [jaundice, abdominal_pain_tender, abdominal_pain_constant, nausea, leg_swelling, fatigue, bloating]
  occasional: [vomiting, abdominal_pain_sudden, abdominal_pain_severe, abdominal_pain_dull, weight_gain,
      appetite_loss, splenomegaly, high_haemoglobin, dark_urine, ankle_swelling, raised_bilirubin, malaise,
      early_fullness, abdominal_pain_upper_middle, raised_inr]
  0.08: [fever, confusion, breathlessness, vomiting_blood]
urgency: emergency
lasts: ongoing
resources: [labs, scan, specialist]
advice: ['Bring a list of your medicines, including any hormones.']
watch: [You vomit blood or become confused.]
