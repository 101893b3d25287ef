name: Hydatid disease
lay: Tapeworm cysts in the liver or lung
aka: [echinococcosis, hydatid cyst, cystic echinococcosis]
icd10: B67.90
about: A tapeworm from dogs and sheep forms slow-growing cysts, mostly in the liver.
incidence: {2: 0.02, 35: 0.2, 80: 0.1}
female: 0.52
risks: {farm_animal_contact: 30, animal_contact: 4, recent_travel: 5}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [abdominal_pain, abdominal_lump, cough]
findings:
  usual: [abdominal_pain, abdominal_pain_right_upper, abdominal_pain_dull, hepatomegaly]
  common: [abdominal_lump, nausea, raised_eosinophils]
  occasional: [abdominal_swelling, early_fullness, bloating, weight_loss, fatigue, cough, chest_pain, itching,
      appetite_loss, abdominal_pain_upper_middle]
  rare: [jaundice, fever, coughing_blood, breathlessness, vomiting]
urgency: soon
lasts: [3mo, 1y]
resources: [labs, scan, specialist]
advice: [Avoid contact sports until you have had a scan.]
watch: ['You get sudden pain, hives or trouble breathing.']
