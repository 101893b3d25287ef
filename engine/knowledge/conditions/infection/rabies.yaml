name: Rabies
lay: Rabies
aka: [rabies encephalitis, hydrophobia, lyssavirus infection]
icd10: A82.9
about: A virus from an animal bite attacks the brain weeks or months later. Vaccines given soon after a bite prevent it.
incidence: {0: 0.003, 10: 0.006, 80: 0.004}
female: 0.35
risks: {recent_travel: 40, animal_contact: 40}
duration: [1d, 8d]
choices: {onset: [days], severity: [severe]}
opens: [difficulty_swallowing, agitation, confusion, fever, fear_of_water]
findings:
  usual: [fever, agitation, difficulty_swallowing, difficulty_swallowing_liquids, animal_bite,
      animal_bite_rabies_risk, confusion, anxiety, fear_of_water]
  common: [drooling, muscle_spasms, numbness, hallucinations, headache, malaise, burning_nerve_pain]
  occasional: [seizure, limb_weakness, insomnia, vomiting, sweating, throat_tightness, personality_change, itching,
      muscle_stiffness, fatigue, nausea, photophobia]
  0.1: [wound]
urgency: ambulance
lasts: [1w, 3w]
resources: [labs, scan, injected_drugs, specialist]
advice: [Tell the crew about any animal bite or contact with a bat., Others should avoid contact with saliva.]
watch: ['Breathing gets hard, or a fit starts.']
