name: Schistosomiasis
lay: Bilharzia
aka: [bilharziasis, Katayama fever, snail fever, urinary schistosomiasis]
icd10: B65.9
about: Tiny worms from lakes and rivers in the tropics have got in through the skin. Tablets clear them.
incidence: {1: 0, 10: 0.5, 25: 1.2, 55: 0.3, 85: 0.05}
female: 0.35
risks: {recent_travel: 50, malaria_area_travel: 200, swimming: 15, untreated_water: 6, fresh_water_exposure: 40}
duration: [1w, 6mo]
choices: {onset: [gradual, days], severity: [mild, moderate]}
opens: [blood_in_urine, fever, abdominal_pain]
findings:
  usual: [raised_eosinophils, rash_itchy, rash_hives, blood_in_urine_painless, cough_dry]
  0.55: [blood_in_urine, urine_blood, fatigue]
  0.3: [fever, abdominal_pain, dysuria, diarrhoea, urinary_frequency]
  occasional: [cough, rash, itching, body_aches, headache, malaise, hepatomegaly, splenomegaly]
  0.1: [blood_in_stool, weight_loss, blood_in_semen, wheeze, abdominal_swelling, sweating, chills, appetite_loss,
      low_haemoglobin]
urgency: soon
raises:
  - {when: fever, to: today}
lasts: [1mo, 3mo]
advice: [Tell the doctor where and when you were in fresh water.]
watch: ['You get a fever, weak legs or a fit.']
