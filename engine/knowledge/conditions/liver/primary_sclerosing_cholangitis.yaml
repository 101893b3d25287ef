name: Primary sclerosing cholangitis
lay: Scarred and narrowed bile tubes
aka: [PSC, sclerosing cholangitis, autoimmune sclerosing cholangitis]
icd10: K83.01
about: The tubes that drain bile slowly scar and narrow. It often goes with colitis.
incidence: {5: 0.1, 20: 1, 40: 2, 75: 1}
female: 0.35
risks: {inflammatory_bowel_history: 150, autoimmune_history: 2}
duration: [4w, 2y]
choices: {onset: [gradual], severity: [moderate, mild]}
opens: [itching, jaundice, fatigue, abdominal_pain]
findings:
  always: [raised_alkaline_phosphatase]
  usual: [fatigue, itching, itching_all_over, raised_liver_enzymes, abdominal_pain_right_upper,
      diarrhoea_over_4_weeks, bloody_diarrhoea]
  0.55: [jaundice, raised_bilirubin]
  common: [night_sweats]
  0.35: [abdominal_pain, abdominal_pain_dull, abdominal_pain_recurrent, dark_urine, pale_stool, weight_loss,
      hepatomegaly, jaundice_comes_and_goes]
  0.17: [fever, chills, diarrhoea, appetite_loss, itching_at_night, nausea, malaise, splenomegaly, symptoms_recurrent,
      autoantibodies_positive]
  rare: [blood_in_stool, sweating]
urgency: soon
raises:
  - {when: fever, to: emergency}
lasts: ongoing
resources: [labs, scan]
advice: [Ask for liver blood tests., Avoid alcohol.]
watch: [You get a fever or shivers with yellow skin.]
