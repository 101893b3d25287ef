name: Viral haemorrhagic fever
lay: A rare fever that causes bleeding
about: A few viruses from animals, ticks or outbreaks cause fever and bleeding. Some spread between people.
incidence: {0: 0.01, 30: 0.06, 80: 0.02}
female: 0.4
risks: {recent_travel: 60, rodent_contact: 20, farm_animal_contact: 5, sick_contact: 3, blood_exposure: 5,
    malaria_area_travel: 5}
duration: [2d, 10d]
choices: {onset: [days, hours], severity: [severe]}
opens: [fever, bleeding_easily, vomiting]
findings:
  always: [fever]
  usual: [high_fever, headache, body_aches, general_weakness, fatigue, low_platelets, raised_liver_enzymes]
  common: [vomiting, diarrhoea, abdominal_pain, sore_throat, bleeding_easily, red_eye, malaise, chills, nausea]
  occasional: [gum_bleeding, nosebleed, rash, easy_bruising, black_stool, vomiting_blood, confusion, reduced_urine,
      breathlessness, tick_bite]
trigger: {all: [fever, {any: [recent_travel, rodent_contact]}, {any: [bleeding_easily, {at_least: 2, of: [gum_bleeding,
      vomiting_blood, black_stool, nosebleed]}]}]}
urgency: emergency
resources: [labs, iv_fluids, specialist]
missing: [Ebola and Marburg disease, Lassa fever, Crimean-Congo haemorrhagic fever, Hantavirus disease,
    Rift Valley fever]
check: [Places visited and contacts in the last three weeks, Isolation before tests, A malaria test,
    'Platelets, clotting and kidney tests']
advice: [Phone ahead and say where you have been., Keep others away from your blood and vomit.]
watch: ['You bleed, faint or get muddled.']
