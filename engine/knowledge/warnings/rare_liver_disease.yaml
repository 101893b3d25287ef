name: Rare liver disease
lay: An uncommon illness of the liver
about: Yellow skin, itching or a swollen belly can come from a rare liver problem. Tests can find the cause.
incidence: {0: 5, 5: 0.7, 40: 1, 80: 1.2}
risks: {family_same_problem: 6, previous_clot: 3, chemotherapy: 3}
duration: [1w, 1y]
choices: {onset: [gradual, days]}
opens: [jaundice, itching, abdominal_swelling]
findings:
  0.9: [abdominal_pain_right_upper, diarrhoea_greasy]
  usual: [jaundice, fatigue, raised_liver_enzymes, raised_bilirubin]
  common: [itching, dark_urine, hepatomegaly]
  0.3: [vomiting_blood]
  occasional: [pale_stool, abdominal_swelling, poor_growth, easy_bruising, splenomegaly, appetite_loss, nausea,
      jaundice_comes_and_goes, abdominal_pain, weight_loss, malaise]
  rare: [vomiting, diarrhoea]
urgency: today
resources: [labs, scan, specialist]
missing: [Alagille syndrome, Familial intrahepatic cholestasis, Choledochal cyst, Sinusoidal obstruction syndrome,
    Crigler-Najjar syndrome]
check: [Liver and clotting tests, Medicines and family history, An ultrasound of the liver and its veins]
advice: ['Avoid alcohol, and list all medicines and remedies.']
watch: [You vomit blood or get muddled.]
