name: Bleeding oesophageal varices
lay: Burst veins in the food pipe
aka: [oesophageal varices, esophageal varices, variceal haemorrhage, variceal bleed, esophageal variceal bleeding]
icd10: I85.01
about: Liver disease has made veins in the food pipe swell, and one has burst. The bleeding can be very heavy.
incidence: {5: 0.1, 25: 1, 50: 16, 80: 12}
female: 0.3
risks: {liver_disease: 80, heavy_alcohol: 12, injecting_drugs: 3, nsaid_use: 1.5}
duration: [20min, 1d]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [vomiting_blood, black_stool, vomiting]
findings:
  0.92: [vomiting, vomiting_blood]
  usual: [vomiting_blood_large, fast_pulse, low_haemoglobin, raised_inr, low_platelets, lightheaded, leg_swelling_both]
  0.55: [black_stool, dizziness, nausea]
  common: [lightheaded_on_standing]
  0.4: [jaundice, abdominal_swelling, pallor, low_blood_pressure_reading, general_weakness, fatigue, ascites,
      splenomegaly]
  occasional: [visible_small_vessels, easy_bruising, confusion, fainting, sweating, cold_sweat, leg_swelling,
      abdominal_pain, abdominal_pain_upper_middle, feels_very_ill, malaise, raised_liver_enzymes, raised_bilirubin,
      hepatomegaly, postural_drop, weight_loss]
  0.1: [blood_in_stool, blood_in_stool_heavy, drowsy, breathlessness, appetite_loss]
  0.08: [dark_urine, itching, muscle_wasting, palpitations, male_breast_growth, bloating]
  against: [vomiting_blood_streaks_only]
urgency: ambulance
lasts: [5d, 3w]
resources: [labs, iv_fluids, injected_drugs, specialist, procedure]
advice: [Lie on your side., Do not eat or drink.]
watch: [You faint or become confused.]
