name: Antibiotic-associated diarrhoea
lay: Loose poo from antibiotics
aka: [antibiotic-associated diarrhea, antibiotic-induced diarrhoea, drug-induced diarrhoea]
icd10: K52.1
about: Antibiotics upset the helpful germs in the gut. Mild loose poo usually settles soon after the course ends.
incidence: {0: 900, 3: 800, 12: 250, 45: 300, 85: 450}
risks: {new_medicine: 2}
requires: [recent_antibiotics]
duration: [1d, 10d]
choices: {onset: [days, hours], severity: [mild]}
opens: [diarrhoea]
findings:
  always: [diarrhoea]
  0.9: [rash_nappy_area]
  common: [diarrhoea_watery, bloating]
  occasional: [abdominal_pain, abdominal_pain_cramping, nausea, flatulence, bowel_urgency, appetite_loss,
      abdominal_pain_lower, diarrhoea_after_meals]
  rare: [fatigue, vomiting, rash, malaise, indigestion, mucus_in_stool, taste_change]
  against: [fever, blood_in_stool, diarrhoea_profuse, abdominal_pain_severe]
urgency: self_care
raises:
  - {when: {any: [fever, diarrhoea_profuse, recent_hospital_stay, weak_immunity]}, to: today}
  - {when: age >= 65y, to: today}
  - {when: duration >= 7d, to: soon}
lasts: [2d, 2w]
care: [rehydration, hygiene]
advice: [Ask the prescriber before you change the course., Do not take medicine to stop the diarrhoea.]
watch: ['You get a fever, bad belly pain or blood in your poo.']
