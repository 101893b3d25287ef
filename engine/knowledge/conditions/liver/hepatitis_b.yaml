name: Acute hepatitis B
lay: Hepatitis B, a liver infection
aka: [hepatitis B, hep B, HBV infection, serum hepatitis]
icd10: B16.9
about: A virus passed in blood or through sex has inflamed the liver. Most adults clear it.
incidence: {0: 0.1, 12: 0.3, 25: 4, 42: 5, 75: 1}
female: 0.38
risks: {injecting_drugs: 30, new_sexual_partner: 8, blood_exposure: 20, anal_sex: 4, recent_piercing: 4,
    unvaccinated: 3, recent_travel: 3, previous_sti: 3, hiv: 3, dialysis: 3}
duration: [4d, 4w]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [jaundice, fatigue, nausea, abdominal_pain, dark_urine]
findings:
  always: [raised_liver_enzymes]
  0.8: [jaundice, fatigue, dark_urine, appetite_loss, nausea, malaise, raised_bilirubin, abdominal_pain_right_upper]
  usual: [itching_all_over]
  0.55: [abdominal_pain, hepatomegaly, abdominal_pain_dull, abdominal_pain_tender]
  common: [rash_hives]
  0.35: [fever, joint_pain, joint_pain_several, pale_stool, vomiting, body_aches]
  occasional: [itching, rash, weight_loss, general_weakness, headache, abdominal_pain_upper_middle]
  0.1: [chills, cola_urine, splenomegaly, raised_inr, abdominal_pain_constant]
  rare: [diarrhoea, taste_change, swollen_glands, joint_swelling, bloating, constipation]
urgency: today
raises:
  - {when: {any: [drowsy, easy_bruising, vomiting_persistent]}, to: emergency}
lasts: [4w, 4mo]
resources: [labs]
care: [rest, no_sex_until_seen]
advice: [Avoid alcohol and do not share razors., Ask before taking any painkiller.]
watch: ['You get confused, sleepy or bleed easily.']
