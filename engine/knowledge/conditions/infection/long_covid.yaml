name: Post-COVID-19 condition
lay: Long COVID
aka: [post-COVID syndrome, post-acute sequelae of COVID-19, PASC, long-haul COVID]
icd10: U09.9
about: Tiredness and other symptoms can last for months after COVID. Most people slowly improve.
incidence: {2: 0, 12: 30, 25: 90, 48: 150, 80: 60}
female: 0.65
risks: {covid_contact: 6, recent_cold: 2, obesity: 1.4, recent_hospital_stay: 2, recent_covid: 60}
duration: [6w, 18mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [fatigue, breathlessness, poor_concentration, smell_loss]
findings:
  0.92: [fatigue]
  usual: [fatigue_worse_after_exertion, breathlessness_on_exertion]
  0.6: [poor_concentration]
  common: [breathlessness, reduced_exercise_tolerance, insomnia, body_aches, headache, unrefreshing_sleep,
      lightheaded, lightheaded_on_standing, palpitations_on_standing, cough_dry, cough_over_3_weeks]
  0.3: [smell_loss, taste_change, memory_loss, palpitations, dizziness]
  occasional: [cough, chest_tightness, anxiety, low_mood, joint_pain, general_weakness, covid_test_positive,
      chest_pain, malaise]
  0.1: [fast_pulse, sore_throat, daytime_sleepiness]
  rare: [tinnitus, numbness, hair_loss]
  against: [fever, weight_loss]
urgency: soon
lasts: [3mo, 2y]
advice: ['Pace yourself, and rest before you are worn out.']
watch: [You get chest pain or are short of breath at rest.]
