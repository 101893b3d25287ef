name: Rare bacterial infection from animals
lay: A rare germ caught from animals
about: Wild animals, hides and fleas can pass on rare germs. They need the right antibiotic quickly.
incidence: {0: 0.04, 10: 0.15, 60: 0.15, 85: 0.06}
female: 0.33
risks: {rodent_contact: 40, farm_animal_contact: 12, outdoor_exposure: 5, recent_travel: 3}
duration: [1d, 10d]
choices: {onset: [days, hours], severity: [severe, moderate]}
opens: [fever, swollen_glands, skin_ulcer, black_scab]
findings:
  0.92: [fever]
  usual: [chills, malaise, swollen_glands, swollen_glands_tender, headache]
  common: [high_fever, skin_ulcer, body_aches, swollen_glands_groin, swollen_glands_armpit, fatigue]
  occasional: [black_scab, skin_ulcer_painless, cough, breathlessness, vomiting, insect_bite, tick_bite, animal_bite,
      joint_pain, rash]
  rare: [coughing_blood, confusion]
trigger: {all: [{any: [rodent_contact, farm_animal_contact]}, fever, {any: [black_scab, {all: [skin_ulcer,
      swollen_glands]}, {all: [high_fever, swollen_glands_tender, {any: [swollen_glands_groin,
      swollen_glands_armpit]}]}]}]}
urgency: emergency
resources: [labs, injected_drugs, specialist]
missing: [Plague, Anthrax, Tularaemia, Rat-bite fever, Glanders]
check: ['Contact with animals, hides and fleas', The skin and glands, 'Blood cultures, with the laboratory warned']
advice: [Phone ahead and say which animals you handled., Cover any sore.]
watch: [You cough blood or get short of breath.]
