name: Postpartum haemorrhage
lay: Heavy bleeding after giving birth
aka: [postpartum hemorrhage, PPH, secondary postpartum haemorrhage, retained placenta]
icd10: O72.2
about: The womb is bleeding too much after a birth. Some placenta may be left inside.
incidence: {11: 0, 16: 14, 24: 60, 32: 90, 41: 25, 48: 1, 55: 0}
female: 1
risks: {bleeding_disorder: 4, anticoagulant: 2, previous_caesarean: 1.3}
requires: [postpartum, vaginal_bleeding_heavy]
duration: [20min, 3d]
choices: {onset: [sudden, hours], severity: [severe, moderate]}
opens: [vaginal_bleeding]
findings:
  0.85: [lightheaded, abdominal_pain_lower]
  usual: [abdominal_pain_cramping, low_haemoglobin]
  common: [dizziness, fast_pulse, pallor, general_weakness, abdominal_pain, fatigue, vaginal_bleeding_with_tissue,
      enlarged_uterus, cold_sweat]
  occasional: [palpitations, sweating, low_blood_pressure_reading, heavy_periods, lightheaded_on_standing]
  0.1: [fainting, breathlessness, fever, nausea, cold_hands_feet, vaginal_discharge, malaise]
urgency: ambulance
service: maternity
lasts: [3d, 3w]
resources: [labs, scan, iv_fluids, specialist]
first_aid: shock
advice: [Lie down with your legs raised., Ask someone to take the baby.]
watch: [You faint or become confused.]
