name: Medicine-induced nausea
lay: Feeling sick from a medicine
aka: [drug-induced nausea, medication side effect, adverse drug effect with nausea]
icd10: T88.7XXA
about: Many medicines upset the stomach when they are new or the dose goes up. It often settles in a week or two.
incidence: {0: 60, 15: 150, 45: 400, 80: 600}
female: 0.62
risks: {new_medicine: 30, glp1_agonist: 10, opioid_use: 4, metformin: 2.5, recent_antibiotics: 4, iron_tablets: 3,
    antidepressant_use: 2, nsaid_use: 1.5, oestrogen_use: 1.5, antiepileptic_use: 1.5}
duration: [1d, 3w]
choices: {onset: [days, hours], severity: [mild, moderate]}
opens: [nausea, vomiting, appetite_loss, dizziness, diarrhoea]
findings:
  0.9: [nausea]
  usual: [lightheaded]
  0.6: [abdominal_pain_upper_middle]
  common: [appetite_loss]
  0.3: [abdominal_pain]
  occasional: [vomiting, indigestion, bloating, dizziness, headache, fatigue, diarrhoea, constipation, early_fullness,
      malaise, abdominal_pain_cramping, abdominal_pain_dull, vomiting_after_meals]
  0.1: [drowsy, symptoms_soon_after_eating]
  rare: [taste_change, belching, heartburn, dry_mouth, flatulence, insomnia, sweating, acid_regurgitation,
      general_weakness, daytime_sleepiness]
  against: [fever, abdominal_pain_severe, jaundice, rash]
urgency: self_care
raises:
  - {when: {any: [lithium, digoxin, sglt2_inhibitor, chemotherapy]}, to: today}
  - {when: duration >= 2w, to: soon}
service: pharmacy
lasts: [3d, 3w]
care: [fluids]
advice: ['Eat small, plain meals.', 'Ask a pharmacist how best to take it, and do not stop it on your own.']
watch: [You cannot keep drinks or medicines down., You get bad belly pain or turn yellow.]
