name: Q fever
lay: A flu-like infection from farm animals
aka: [Coxiella burnetii infection, coxiellosis, query fever]
icd10: A78
about: Germs in dust from sheep, goats or cattle cause a high fever. It can affect the lungs and liver.
incidence: {0: 0.01, 18: 0.1, 50: 0.35, 85: 0.1}
female: 0.28
risks: {farm_animal_contact: 120, animal_contact: 4, unpasteurised_dairy: 5}
duration: [3d, 3w]
choices: {onset: [hours, days], severity: [moderate, severe]}
opens: [fever, headache, cough]
findings:
  always: [fever]
  usual: [high_fever, headache, fatigue, body_aches, chills, malaise, cough_dry, raised_liver_enzymes]
  common: [sweating, night_sweats, headache_severe, cough, fever_over_5_days, rigors, appetite_loss, raised_crp_or_esr]
  occasional: [nausea, joint_pain, chest_pain, breathlessness, weight_loss, abdominal_pain, xray_consolidation,
      hepatomegaly, fever_prolonged, general_weakness, low_platelets, headache_around_eye]
  0.08: [vomiting, diarrhoea, jaundice, photophobia]
  against: [rash]
urgency: today
lasts: [2w, 6w]
resources: [labs, ecg_xray]
care: [fluids, fever_care]
advice: ['Tell the doctor about contact with animals, and any heart valve problem or pregnancy.']
watch: [You get short of breath or confused.]
