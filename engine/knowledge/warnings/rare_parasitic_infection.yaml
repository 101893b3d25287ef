name: Rare parasitic infection
lay: An uncommon illness caused by a parasite
about: Some parasites from food, soil or insects live in the body for years. They need special tests.
incidence: {0: 0.2, 25: 1.2, 80: 0.7}
risks: {recent_travel: 12, undercooked_meat_or_eggs: 4, untreated_water: 4, barefoot_exposure: 3,
    farm_animal_contact: 3}
duration: [2w, 1y]
choices: {onset: [gradual, days]}
opens: [abdominal_pain, fever, diarrhoea, itching]
findings:
  0.9: [puffy_eyes_both]
  usual: [fatigue, raised_eosinophils, rash_hives]
  common: [abdominal_pain, fever, weight_loss]
  occasional: [diarrhoea, itching, cough, wheeze, body_aches, abdominal_pain_right_upper, hepatomegaly, nausea,
      rash_winding_track, rash, eyelid_swelling]
  rare: [seizure, limb_swelling_firm, skin_lump, jaundice, headache]
trigger: {all: [raised_eosinophils, {any: [recent_travel, undercooked_meat_or_eggs]}]}
urgency: soon
raises:
  - {when: {any: [fever, weak_immunity]}, to: today}
resources: [labs, specialist]
missing: [Strongyloidiasis, Trichinellosis, Cysticercosis, Chagas disease, Filariasis, Liver flukes, Babesiosis]
check: [Every country lived in, An eosinophil count, Stool and antibody tests]
advice: [List where you have lived and any raw meat or fish you ate.]
watch: ['You have a fit, turn yellow or get a high fever.']
