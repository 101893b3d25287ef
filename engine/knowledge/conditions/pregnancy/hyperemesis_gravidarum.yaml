name: Hyperemesis gravidarum
lay: Severe sickness in pregnancy
aka: [hyperemesis, HG, excessive vomiting in pregnancy]
icd10: O21.1
about: Pregnancy sickness is so bad that you lose fluid and weight. Medicine and a drip can help.
incidence: {11: 0, 16: 35, 24: 150, 32: 170, 41: 35, 48: 1, 55: 0}
female: 1
risks: {pregnant: 160, pregnancy_over_20_weeks: 6, could_be_pregnant: 10, fertility_treatment: 1.5,
    hysterectomy: 0.001, postmenopausal: 0.001, pregnancy_early: 1600, pregnancy_multiple: 400}
duration: [2d, 5w]
choices: {onset: [days, gradual], severity: [severe, moderate]}
opens: [vomiting, nausea]
findings:
  always: [vomiting, nausea, pregnancy_test_positive]
  0.88: [vomiting_persistent, urine_ketones]
  usual: [fatigue, lightheaded, vomiting_blood_streaks_only, vomiting_blood_after_retching]
  0.6: [weight_loss]
  common: [dizziness, dry_mouth, reduced_urine, dark_urine, general_weakness, appetite_loss, missed_period,
      vomiting_after_meals, vomiting_morning, lightheaded_on_standing]
  occasional: [thirst, fast_pulse, headache, constipation, heartburn, malaise, low_potassium, postural_drop,
      sunken_eyes, reduced_skin_turgor, low_blood_pressure_reading, taste_change]
  0.1: [abdominal_pain, drooling, low_mood, palpitations, breast_pain]
  rare: [fainting, vomiting_blood]
  against: [fever, diarrhoea]
urgency: today
raises:
  - {when: {any: [fainting, reduced_urine, diabetes]}, to: emergency}
service: maternity
lasts: [4w, 4mo]
resources: [labs, iv_fluids, injected_drugs]
advice: [Call your midwife or doctor now., Take tiny sips often.]
watch: ['You faint, vomit blood or stop passing urine.']
