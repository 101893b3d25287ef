name: Spontaneous bacterial peritonitis
lay: Infected fluid in the belly
aka: [SBP, infected ascites, primary peritonitis]
icd10: K65.2
about: Fluid that built up in the belly from liver disease is infected. It needs antibiotics fast.
incidence: {10: 0.1, 35: 1.5, 58: 8, 80: 5}
female: 0.35
risks: {liver_disease: 200, heavy_alcohol: 8, kidney_disease: 2, acid_suppressant: 2, diuretic: 2}
duration: [12h, 6d]
choices: {onset: [days, hours], severity: [moderate, severe]}
opens: [abdominal_pain, fever, abdominal_swelling, confusion]
findings:
  0.92: [abdominal_swelling, ascites]
  0.78: [fever, abdominal_pain, abdominal_pain_all_over, abdominal_pain_tender, raised_white_cells]
  usual: [leg_swelling_both]
  common: [confusion, jaundice, malaise, abdominal_pain_constant, abdominal_pain_dull, chills, fatigue, appetite_loss,
      nausea, fast_pulse]
  occasional: [vomiting, diarrhoea, drowsy, leg_swelling, bloating, reduced_urine, low_blood_pressure_reading,
      rebound_tenderness, feels_very_ill, raised_creatinine, visible_small_vessels, raised_bilirubin,
      raised_crp_or_esr, asterixis, general_weakness, abdominal_pain_worse_movement, raised_inr, getting_worse_quickly]
  0.08: [breathlessness, rigors, abdominal_guarding]
urgency: emergency
lasts: [5d, 2w]
resources: [labs, iv_fluids, injected_drugs, specialist, procedure]
advice: ['Go now, and bring your medicines.']
watch: ['You get drowsy, feel faint or vomit blood.']
