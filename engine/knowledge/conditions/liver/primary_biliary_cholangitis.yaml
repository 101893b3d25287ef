name: Primary biliary cholangitis
lay: Slow damage to the liver's small bile tubes
aka: [primary biliary cirrhosis, PBC, chronic nonsuppurative destructive cholangitis]
icd10: K74.3
about: The immune system slowly damages tiny bile tubes in the liver. Itch and tiredness come first.
incidence: {18: 0, 35: 1.5, 55: 6, 80: 5}
female: 0.9
risks: {autoimmune_history: 5, thyroid_history: 3, family_autoimmune: 3, smoker: 1.5, high_cholesterol: 2,
    osteoporosis_history: 2, coeliac_history: 3}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [itching, fatigue, jaundice]
findings:
  0.85: [fatigue, itching, raised_alkaline_phosphatase, autoantibodies_positive]
  usual: [eyelid_lump, diarrhoea_greasy]
  0.7: [itching_all_over, abdominal_pain_right_upper, abdominal_pain_dull, raised_liver_enzymes]
  0.35: [itching_at_night, itching_palms_soles, dry_eyes, dry_mouth, jaundice, hepatomegaly]
  occasional: [abdominal_pain, skin_darkening, joint_pain, dark_urine, pale_stool, daytime_sleepiness, raised_bilirubin]
  0.1: [malaise, nausea, appetite_loss, dry_skin, splenomegaly, no_symptoms, bone_pain]
  0.08: [weight_loss, eyelid_swelling, insomnia, poor_concentration, diarrhoea]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs]
care: [moisturiser]
advice: [Ask for liver blood tests., Keep your skin cool.]
watch: [You turn yellow or your belly swells.]
