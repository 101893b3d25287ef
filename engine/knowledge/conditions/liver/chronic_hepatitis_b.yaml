name: Chronic hepatitis B
lay: Long-term hepatitis B
aka: [chronic HBV infection, hepatitis B carrier state, chronic viral hepatitis B]
icd10: B18.1
about: The hepatitis B virus has stayed in the liver. Treatment can stop it causing scars.
incidence: {0: 0.3, 25: 7, 45: 9, 80: 3}
female: 0.42
risks: {injecting_drugs: 10, blood_exposure: 6, blood_disorder_ancestry: 5, previous_sti: 3, unvaccinated: 4, hiv: 5,
    family_same_problem: 4}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [mild]}
opens: [fatigue, abdominal_pain, jaundice]
findings:
  usual: [fatigue, raised_liver_enzymes]
  common: [malaise, abdominal_pain_right_upper, abdominal_pain_dull, itching_all_over, joint_pain_several]
  occasional: [abdominal_pain, appetite_loss, nausea, no_symptoms, joint_pain, hepatomegaly, jaundice, dark_urine,
      body_aches]
  rare: [weight_loss, itching, visible_small_vessels, abdominal_swelling, splenomegaly, general_weakness, low_mood,
      poor_concentration]
  against: [high_fever]
urgency: soon
lasts: ongoing
resources: [labs, scan]
advice: ['Avoid alcohol, use condoms and do not share razors.']
watch: ['You turn yellow, swell up or vomit blood.']
