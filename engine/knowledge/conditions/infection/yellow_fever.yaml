name: Yellow fever
lay: Yellow fever
aka: [yellow fever virus infection, sylvatic yellow fever, yellow jack]
icd10: A95.9
about: A virus from mosquito bites in Africa or South America causes fever. It can harm the liver and cause bleeding.
incidence: {0: 0.002, 30: 0.01, 80: 0.004}
female: 0.3
risks: {recent_travel: 100, malaria_area_travel: 500, unvaccinated: 8, mosquito_exposure: 8}
duration: [2d, 8d]
choices: {onset: [hours, days], severity: [severe]}
opens: [fever, jaundice, headache]
findings:
  always: [fever]
  usual: [high_fever, headache, body_aches, chills, nausea, vomiting, raised_liver_enzymes]
  0.6: [jaundice]
  common: [back_pain, appetite_loss, fatigue, dark_urine, abdominal_pain, fever_returned_after_improving,
      low_platelets, malaise, raised_bilirubin]
  occasional: [vomiting_blood, gum_bleeding, nosebleed, red_eye, slow_pulse, reduced_urine, black_stool, confusion,
      rigors, dizziness, general_weakness, bleeding_easily, raised_creatinine, joint_pain]
urgency: emergency
lasts: [1w, 4w]
resources: [labs, iv_fluids, specialist]
advice: [Say where you travelled., Do not take ibuprofen or aspirin for the pain.]
watch: [You bleed or become confused.]
