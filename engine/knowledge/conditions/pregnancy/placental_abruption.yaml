name: Placental abruption
lay: The placenta coming away from the womb
aka: [abruptio placentae, abruption, premature separation of placenta, retroplacental haemorrhage]
icd10: O45.90
about: The placenta has started to come away before the birth. Parent and baby both need help at once.
incidence: {11: 0, 16: 10, 24: 40, 32: 60, 41: 22, 48: 1, 55: 0}
female: 1
risks: {hypertension: 3, smoker: 2, stimulant_use: 6, pregnancy_early: 0.02, pregnancy_multiple: 2}
requires: [pregnancy_over_20_weeks]
duration: [15min, 1d]
choices: {onset: [sudden, hours], severity: [severe]}
opens: [abdominal_pain, vaginal_bleeding]
findings:
  0.9: [abdominal_pain]
  0.8: [vaginal_bleeding]
  usual: [abdominal_pain_sudden, abdominal_pain_constant, abdominal_pain_severe, abdominal_pain_tender,
      abdominal_pain_lower, lightheaded, back_pain_lower]
  0.6: [hard_tender_womb]
  common: [contractions, reduced_fetal_movement, back_pain, fast_pulse, abdominal_injury, abdominal_pain_sharp,
      cold_sweat]
  0.3: [vaginal_bleeding_light]
  occasional: [vaginal_bleeding_heavy, dizziness, pallor, nausea, abdominal_pain_cramping, abdominal_pain_all_over,
      high_blood_pressure_reading, rigid_abdomen, low_haemoglobin, abdominal_guarding, getting_worse_quickly,
      abdominal_pain_to_back]
  0.1: [injury, low_blood_pressure_reading, sweating, general_weakness]
  rare: [fainting, vomiting]
  against: [vaginal_bleeding_painless]
urgency: ambulance
service: maternity
lasts: [1w, 6w]
resources: [labs, scan, iv_fluids, specialist, procedure]
advice: [Lie on your left side while you wait., Do not eat or drink.]
watch: [You feel faint or the bleeding gets heavier.]
