name: Drug-induced liver injury
lay: Liver harmed by a medicine
aka: [DILI, drug-induced hepatitis, toxic hepatitis, drug-induced cholestasis, hepatotoxicity]
icd10: K71.9
about: A medicine or supplement has upset the liver. It usually recovers once the cause is found.
incidence: {1: 1, 25: 7, 55: 15, 80: 30}
female: 0.56
risks: {new_medicine: 12, recent_antibiotics: 8, herbal_supplement_use: 8, anabolic_steroid_use: 12,
    antiepileptic_use: 3, tuberculosis_history: 6, frequent_painkillers: 2, statin: 1.5, antithyroid_drug: 4,
    immunosuppressant: 3, heavy_alcohol: 1.5}
duration: [3d, 4w]
choices: {onset: [days, gradual], severity: [moderate]}
opens: [jaundice, nausea, fatigue, itching, dark_urine]
findings:
  always: [raised_liver_enzymes]
  usual: [jaundice, dark_urine, fatigue, raised_bilirubin, abdominal_pain_right_upper, itching_all_over]
  0.55: [nausea, appetite_loss, itching, malaise]
  common: [rash_itchy, rash_red, rash_widespread]
  0.33: [abdominal_pain, abdominal_pain_dull, pale_stool, raised_alkaline_phosphatase]
  occasional: [general_weakness, abdominal_pain_tender, abdominal_pain_upper_middle, raised_inr]
  0.15: [vomiting, rash, fever, hepatomegaly, raised_eosinophils, weight_loss, joint_pain]
  0.08: [body_aches, cola_urine]
urgency: today
raises:
  - {when: {any: [drowsy, easy_bruising, vomiting_persistent]}, to: emergency}
lasts: [2w, 3mo]
resources: [labs]
advice: [Ask a doctor today before your next dose., Bring every medicine and supplement you take.]
watch: ['You get confused, sleepy or bleed easily.']
