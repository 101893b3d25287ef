name: Rare imported infection
lay: An uncommon infection caught abroad
about: Some infections from other countries are rarely seen here. They need special tests, and a few can spread to others.
incidence: {0: 0.5, 20: 4, 55: 3, 85: 0.5}
risks: {malaria_area_travel: 15, farm_animal_contact: 4, untreated_water: 4, outdoor_exposure: 2,
    mosquito_exposure: 4, fresh_water_exposure: 3, unpasteurised_dairy: 3}
requires: [recent_travel]
duration: [2d, 4w]
choices: {onset: [days, hours]}
opens: [fever, rash, skin_ulcer, jaundice, fatigue]
findings:
  0.85: [fever]
  usual: [malaise, fatigue]
  common: [high_fever, headache, body_aches, chills, sweating, appetite_loss, joint_pain, raised_crp_or_esr]
  occasional: [rash, nausea, vomiting, diarrhoea, abdominal_pain, cough, swollen_glands, weight_loss, red_eye,
      insect_bite, fever_over_5_days, night_sweats, splenomegaly, raised_eosinophils, low_platelets,
      raised_liver_enzymes, fever_prolonged]
  rare: [jaundice, skin_ulcer, black_scab, bleeding_easily, confusion, blood_in_urine, tick_bite, breathlessness]
trigger: {all: [recent_travel, fever, {any: [black_scab, bleeding_easily, {all: [{any: [malaria_area_travel,
      mosquito_exposure]}, {any: [skin_ulcer, fever_prolonged]}]}]}]}
urgency: today
raises:
  - {when: {any: [bleeding_easily, jaundice, feels_very_ill, breathlessness]}, to: emergency}
resources: [labs, ecg_xray, specialist]
missing: [Viral haemorrhagic fevers, Melioidosis, Acute schistosomiasis, Sleeping sickness,
    Middle East respiratory syndrome]
check: [Places and dates of travel, 'Contact with animals, fresh water, insects and ill people',
    A malaria test and blood cultures, Whether isolation is needed]
advice:
  - Phone before you go in, and say where and when you travelled.
  - Keep away from other people until you have had advice.
watch:
  - You bleed or bruise for no reason.
  - Your skin or eyes turn yellow.
  - You become confused or short of breath.
