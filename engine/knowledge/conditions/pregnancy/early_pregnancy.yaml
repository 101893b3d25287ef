name: Early pregnancy
lay: Being pregnant, in the first weeks
aka: [pregnancy, normal pregnancy, first trimester pregnancy, intrauterine pregnancy, undiagnosed pregnancy]
icd10: Z34.90
about: A late period with sickness, tiredness or sore breasts often means pregnancy. A home test can tell.
incidence: {11: 0, 16: 500, 24: 2200, 32: 2500, 41: 600, 48: 20, 55: 0}
female: 1
risks: {could_be_pregnant: 40, pregnant: 4, pregnancy_over_20_weeks: 0.01, new_sexual_partner: 2,
    fertility_treatment: 3, intrauterine_device: 0.05, oestrogen_use: 0.3, hysterectomy: 0.001, postmenopausal: 0.001,
    missed_contraceptive_pill: 6, progestogen_contraception: 0.2, pregnancy_early: 40}
duration: [4d, 2mo]
choices: {onset: [days, gradual], severity: [mild]}
opens: [missed_period, nausea, breast_pain, fatigue, periods_absent, vomiting]
findings:
  always: [pregnancy_test_positive]
  0.93: [missed_period]
  usual: [vaginal_bleeding_light, abdominal_pain_lower, abdominal_pain_cramping, breast_swelling_both, lightheaded]
  0.65: [nausea, fatigue, breast_pain]
  common: [urinary_frequency, vomiting_morning]
  0.3: [vomiting, breast_swelling]
  occasional: [bloating, periods_absent, sore_nipples, mood_swings, taste_change, dizziness, constipation,
      enlarged_uterus]
  0.1: [abdominal_pain, increased_appetite, appetite_loss, weight_gain, headache, heartburn, vaginal_discharge,
      daytime_sleepiness, tearfulness, irritability, back_pain, nocturia, no_symptoms]
  rare: [vaginal_bleeding]
  against: [fever, abdominal_pain_lower_one_side]
urgency: soon
raises:
  - {when: {any: [vaginal_bleeding, abdominal_pain]}, to: today}
service: maternity
lasts: [7mo, 9mo]
resources: [labs]
advice:
  - Take a pregnancy test, then talk to a doctor or midwife.
  - Avoid alcohol, and ask a pharmacist about folic acid and your medicines.
watch: ['You bleed, feel faint or have pain on one side.']
