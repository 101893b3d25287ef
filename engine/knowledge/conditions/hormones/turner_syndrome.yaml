name: Turner syndrome
lay: Turner's syndrome
aka: [monosomy X, '45,X syndrome', Ullrich-Turner syndrome]
icd10: Q96.9
about: A girl is born with one X chromosome missing. She is often short and puberty may not start.
incidence: {0: 3, 8: 2, 15: 4, 25: 0.3, 45: 0}
female: 1
risks: {congenital_heart_disease: 12, recurrent_ear_infections: 4, thyroid_history: 3}
duration: [6mo, 8y]
choices: {onset: [gradual], severity: [mild]}
opens: [poor_growth, delayed_puberty, periods_absent, infertility]
findings:
  usual: [poor_growth, delayed_puberty, periods_absent]
  occasional: [infertility, hearing_loss, foot_swelling, hand_swelling, heart_murmur, high_blood_pressure_reading,
      missed_period, symptoms_since_birth, spine_curve]
  rare: [irregular_periods, droopy_eyelid, nail_change, weight_gain, fatigue, poor_concentration, dry_skin, skin_spot,
      social_communication_difficulty, frequent_infections]
  against: [early_puberty]
urgency: soon
lasts: ongoing
resources: [labs]
advice: [Bring any records of height to the appointment.]
watch: [There is sudden chest or back pain.]
