name: Paralytic ileus
lay: A bowel that has stopped moving
aka: [postoperative ileus, adynamic ileus, intestinal pseudo-obstruction]
icd10: K56.0
about: The bowel has stopped pushing food along, often after an operation or strong painkillers.
incidence: {0: 0.5, 30: 2, 60: 9, 85: 35}
female: 0.47
risks: {recent_surgery: 40, opioid_use: 5, recent_hospital_stay: 5, immobility: 3, anticholinergic_use: 2}
duration: [12h, 5d]
choices: {onset: [days, hours], severity: [moderate]}
opens: [abdominal_swelling, bloating, constipation, vomiting]
findings:
  usual: [abdominal_swelling, bloating, constipation, no_stool_or_wind, nausea, vomiting, abdominal_pain,
      abdominal_pain_all_over, abdominal_pain_dull, bowel_sounds_abnormal]
  common: [appetite_loss, abdominal_pain_constant]
  occasional: [vomiting_green, belching, low_potassium, malaise, dry_mouth, abdominal_pain_tender, early_fullness,
      vomiting_persistent, thirst, general_weakness]
  rare: [hiccups, fast_pulse, reduced_urine, fatigue, breathlessness]
  against: [abdominal_pain_cramping, diarrhoea, high_fever]
urgency: emergency
lasts: [2d, 10d]
resources: [labs, ecg_xray, scan, iv_fluids, specialist]
advice: [Do not eat until you have been seen.]
watch: [The pain becomes severe or you feel faint.]
