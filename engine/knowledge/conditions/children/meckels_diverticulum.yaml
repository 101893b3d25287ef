name: Meckel's diverticulum
lay: A bleeding pouch in the small bowel
aka: [Meckel diverticulum, bleeding Meckel's diverticulum, Meckel's diverticulitis]
icd10: Q43.0
about: A small pouch in the bowel, there since birth, can bleed without pain. An operation cures it.
incidence: {0: 4, 1.5: 12, 5: 5, 12: 2, 30: 0.4, 60: 0.1}
female: 0.3
duration: [2h, 5d]
choices: {onset: [sudden, hours], severity: [moderate]}
opens: [blood_in_stool]
findings:
  0.93: [blood_in_stool]
  common: [blood_in_stool_heavy, blood_in_stool_mixed, pallor, low_haemoglobin, abdominal_pain_central,
      abdominal_pain_right_lower, abdominal_pain_lower]
  occasional: [blood_in_stool_jelly, black_stool, fatigue, fast_pulse, abdominal_pain, well_between_symptoms,
      symptoms_recurrent]
  0.1: [vomiting, dizziness, irritable_child, general_weakness]
  against: [fever, anal_pain, diarrhoea, hard_stools]
urgency: emergency
lasts: [1w, 3w]
resources: [labs, scan, specialist]
advice: [Take a photo of the poo to show the doctor.]
watch: ['The child is pale, floppy or faint.']
