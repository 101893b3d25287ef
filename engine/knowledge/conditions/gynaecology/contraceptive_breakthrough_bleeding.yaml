name: Breakthrough bleeding on contraception
lay: Spotting caused by hormonal birth control
aka: [breakthrough bleeding, unscheduled bleeding on hormonal contraception, contraceptive-related bleeding]
icd10: N92.1
about: Light bleeding is common in the first months of a pill, implant or coil. It usually settles.
incidence: {11: 0, 18: 1000, 28: 900, 42: 400, 55: 40, 65: 0}
female: 1
risks: {oestrogen_use: 12, intrauterine_device: 8, new_medicine: 4, smoker: 1.3, pregnant: 0.005, hysterectomy: 0.001,
    postmenopausal: 0.1, progestogen_contraception: 15, missed_contraceptive_pill: 6}
duration: [2d, 4mo]
choices: {onset: [days, gradual], severity: [mild]}
opens: [vaginal_bleeding, irregular_periods]
findings:
  always: [vaginal_bleeding]
  0.88: [vaginal_bleeding_light, vaginal_bleeding_between_periods, abdominal_pain_lower]
  usual: [vaginal_bleeding_painless]
  common: [irregular_periods, abdominal_pain_cramping]
  occasional: [symptoms_recurrent]
  0.12: [abdominal_pain, breast_pain, nausea, headache, vaginal_discharge, mood_swings]
  0.1: [vaginal_bleeding_after_sex]
  rare: [missed_period, bloating, acne_spots]
  0.05: [heavy_periods, weight_gain]
  against: [fever, vaginal_bleeding_heavy, pregnancy_test_positive, painful_sex]
urgency: self_care
raises:
  - {when: {any: [duration >= 3mo, vaginal_bleeding_after_sex, new_sexual_partner, postmenopausal, could_be_pregnant]},
      to: soon}
lasts: [1mo, 6mo]
advice: [Keep using your birth control as directed., Take a pregnancy test if you have missed any pills.]
watch: ['It lasts over three months, or follows sex.', You get belly pain or heavy bleeding.]
