name: Cirrhosis of the liver
lay: Scarred liver
aka: [cirrhosis, liver cirrhosis, decompensated cirrhosis, chronic liver disease, alcoholic cirrhosis,
    portal hypertension]
icd10: K74.60
about: Years of damage have scarred the liver. Fluid builds up and the skin may turn yellow.
incidence: {5: 0.3, 28: 6, 52: 65, 75: 60}
female: 0.38
risks: {heavy_alcohol: 18, liver_disease: 40, injecting_drugs: 6, obesity: 2, diabetes: 2, blood_exposure: 3}
duration: [2w, 2y]
choices: {onset: [gradual], severity: [moderate]}
opens: [abdominal_swelling, jaundice, fatigue, leg_swelling]
findings:
  usual: [abdominal_swelling, fatigue, ascites, raised_liver_enzymes, raised_bilirubin, low_platelets,
      leg_swelling_both, leg_swelling_pitting, itching_all_over, hair_loss_body, breast_swelling_both]
  0.55: [jaundice, leg_swelling, ankle_swelling, appetite_loss, raised_inr]
  common: [breathlessness_on_exertion]
  0.38: [easy_bruising, visible_small_vessels, general_weakness, itching, dark_urine, bloating, bloating_persistent,
      weight_loss, splenomegaly, abdominal_pain_right_upper, abdominal_pain_dull]
  occasional: [abdominal_pain, muscle_wasting, weight_gain, nausea, breathlessness, malaise, early_fullness,
      bleeding_easily, hepatomegaly, low_haemoglobin, large_red_cells, low_sodium, vomiting, foot_swelling]
  0.1: [breast_swelling, male_breast_growth]
  0.09: [confusion, insomnia, muscle_cramps, low_libido, erectile_dysfunction, small_testicles, finger_clubbing,
      pale_stool, black_stool, nosebleed, poor_concentration, asterixis, tremor, daytime_sleepiness, navel_bulge,
      gum_bleeding, general_swelling, hair_loss, nail_change, reduced_urine]
  0.08: [irregular_periods]
  rare: [pallor, vomiting_blood, diarrhoea]
urgency: today
raises:
  - {when: {any: [fever, drowsy]}, to: emergency}
lasts: ongoing
resources: [labs, scan, specialist]
advice: [Cut down on salt and get help to stop alcohol., Ask before taking any painkiller.]
watch: ['You vomit blood, pass black poo, get confused or have a fever.']
