name: Liver abscess
lay: A pocket of pus in the liver
aka: [hepatic abscess, pyogenic liver abscess, amoebic liver abscess, amebic liver abscess]
icd10: K75.0
about: An infection has made a pocket of pus in the liver. It needs antibiotics and often draining.
incidence: {3: 0.3, 30: 2, 60: 6, 80: 12}
female: 0.33
risks: {recent_travel: 8, diabetes: 3.5, gallstone_history: 3, diverticular_history: 2, weak_immunity: 3,
    heavy_alcohol: 2, untreated_water: 3, recent_surgery: 2}
duration: [4d, 4w]
choices: {onset: [days, gradual], severity: [moderate, severe]}
opens: [fever, abdominal_pain]
findings:
  0.92: [fever, raised_crp_or_esr]
  0.8: [abdominal_pain, abdominal_pain_right_upper, abdominal_pain_tender, raised_white_cells, malaise,
      raised_alkaline_phosphatase]
  usual: [chest_pain_pleuritic, cough_dry]
  0.55: [chills, rigors, sweating, night_sweats, appetite_loss, high_fever, fever_over_5_days,
      abdominal_pain_constant, abdominal_pain_dull, hepatomegaly, raised_liver_enzymes, fatigue]
  0.33: [weight_loss, nausea, abdominal_pain_to_shoulder, fever_comes_in_cycles]
  occasional: [vomiting, jaundice, cough, diarrhoea, shoulder_tip_pain, general_weakness, fast_pulse,
      abdominal_pain_upper_middle, abdominal_pain_worse_movement, fever_prolonged, feels_very_ill, raised_bilirubin]
  0.08: [chest_pain, hiccups, breathlessness, body_aches, dark_urine, shoulder_pain, xray_effusion, headache]
urgency: emergency
lasts: [3w, 8w]
resources: [labs, scan, iv_fluids, injected_drugs, specialist]
advice: [Tell the team about any travel in the past year.]
watch: [You get confused or feel faint.]
