name: Acute liver failure
lay: Sudden liver failure
aka: [fulminant hepatic failure, fulminant hepatitis, acute hepatic failure, liver failure]
icd10: K72.00
about: The liver has suddenly stopped working well. Too much paracetamol, other medicines and viruses are the main causes.
incidence: {0: 0.7, 10: 0.3, 30: 1.2, 60: 1.2, 85: 0.8}
female: 0.6
risks: {frequent_painkillers: 8, heavy_alcohol: 4, liver_disease: 5, new_medicine: 3, injecting_drugs: 5,
    herbal_supplement_use: 3, previous_self_harm: 3, recent_travel: 2}
duration: [6h, 3w]
choices: {onset: [days, hours], severity: [severe, moderate]}
opens: [jaundice, confusion, vomiting, abdominal_pain, drowsy]
findings:
  always: [raised_liver_enzymes, raised_inr, raised_bilirubin]
  0.9: [overdose_paracetamol]
  0.88: [jaundice]
  usual: [nausea, malaise, fatigue, appetite_loss, confusion, dark_urine, abdominal_pain_right_upper]
  0.6: [itching_all_over]
  common: [vomiting, abdominal_pain, drowsy, feels_very_ill, asterixis, general_weakness, getting_worse_quickly,
      abdominal_pain_tender, fast_pulse, raised_creatinine, raised_lactate, confusion_fluctuating]
  0.25: [overdose]
  occasional: [easy_bruising, bleeding_easily, abdominal_swelling, agitation, personality_change, itching, pale_stool,
      cola_urine, fever, hepatomegaly, ascites, low_platelets, tremor, poor_concentration, reduced_urine,
      abdominal_pain_upper_middle, hard_to_wake, irritability, vomiting_persistent, metabolic_acidosis,
      abdominal_pain_constant, abdominal_pain_dull, low_blood_pressure_reading, bruising, slurred_speech,
      speech_difficulty]
  0.12: [headache]
  0.08: [low_blood_sugar, leg_swelling]
  rare: [bad_breath, vomiting_blood, black_stool, sweating, diarrhoea]
  0.02: [swallowed_poison]
urgency: emergency
raises:
  - {when: {any: [confusion, drowsy, vomiting_blood]}, to: ambulance}
lasts: [2w, 3mo]
resources: [labs, scan, iv_fluids, injected_drugs, specialist]
care: [no_driving]
advice:
  - Take no paracetamol or alcohol.
  - Bring every medicine and herbal product with you.
  - Have someone stay with you.
watch: [You become sleepy or confused., You bleed or vomit blood.]
