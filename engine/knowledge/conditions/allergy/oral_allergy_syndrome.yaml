name: Oral allergy syndrome
lay: Itchy mouth from raw fruit
aka: [pollen-food syndrome, pollen food allergy syndrome, OAS]
icd10: T78.19XA
about: Some raw fruit and vegetables look like pollen to the body. They make the mouth itch for a short time.
incidence: {2: 0, 10: 40, 25: 60, 70: 8}
female: 0.6
risks: {hay_fever_history: 15, allergen_exposure: 10, atopy: 2, asthma_history: 1.5}
duration: [10min, 1y]
choices: {onset: [sudden], severity: [mild]}
opens: [itchy_throat, lip_swelling]
findings:
  always: [itchy_throat, numbness_around_mouth, symptoms_soon_after_eating]
  usual: [symptoms_recurrent]
  common: [lip_swelling]
  occasional: [numbness, itching, ear_itch, symptoms_seasonal, sore_tongue, mouth_pain, mouth_burning,
      allergy_triggered]
  rare: [sneezing, itchy_eyes, sore_throat, runny_nose, lump_in_throat_feeling, itchy_nose]
  against: [fever, wheeze, breathlessness, vomiting]
urgency: self_care
lasts: [10min, 2h]
care: [antihistamine]
advice: [Stop eating the food and rinse your mouth. Book a visit if nuts cause it.]
watch: ['Your throat feels tight, or you wheeze or feel faint.']
