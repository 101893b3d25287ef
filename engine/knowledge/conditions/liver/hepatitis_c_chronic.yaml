name: Chronic hepatitis C
lay: Hepatitis C, a long-term liver infection
aka: [hepatitis C, hep C, HCV infection, chronic viral hepatitis]
icd10: B18.2
about: A virus passed in blood slowly harms the liver. A course of tablets can cure it.
incidence: {5: 0.1, 25: 10, 50: 14, 80: 4}
female: 0.37
risks: {injecting_drugs: 80, blood_exposure: 15, hiv: 6, recent_piercing: 3, dialysis: 5, liver_disease: 4,
    anal_sex: 2, stimulant_use: 3}
duration: [2mo, 4y]
choices: {onset: [gradual], severity: [mild]}
opens: [fatigue, abdominal_pain, jaundice]
findings:
  0.85: [fatigue, raised_liver_enzymes, abdominal_pain_right_upper]
  usual: [itching_all_over, joint_pain_several, abdominal_pain_dull]
  0.35: [malaise, appetite_loss, nausea, joint_pain, abdominal_pain, body_aches]
  occasional: [jaundice, dark_urine, itching, weight_loss, poor_concentration, low_mood, hepatomegaly, general_weakness]
  0.08: [rash, easy_bruising, numbness, abdominal_swelling, visible_small_vessels, no_symptoms, low_platelets,
      raised_bilirubin, splenomegaly, insomnia, dry_eyes, dry_mouth, leg_swelling]
urgency: soon
lasts: [2mo, 6mo]
resources: [labs]
advice: [Avoid alcohol., 'Do not share needles, razors or toothbrushes.']
watch: ['You turn yellow, your belly swells or you vomit blood.']
