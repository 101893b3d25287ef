name: Hirschsprung disease
lay: Missing nerves in a child's bowel
aka: [Hirschsprung's disease, congenital aganglionic megacolon, aganglionosis]
icd10: Q43.1
about: The end of the bowel lacks the nerves that push poo along. Constipation starts from birth.
incidence: {0: 220, 0.08: 35, 0.5: 5, 2: 1, 8: 0.2, 18: 0}
female: 0.22
risks: {family_same_problem: 4}
duration: [2d, 1y]
choices: {onset: [gradual, days], severity: [moderate, severe]}
opens: [constipation, abdominal_swelling, vomiting, delayed_meconium]
findings:
  0.95: [constipation]
  0.85: [abdominal_swelling]
  usual: [delayed_meconium, symptoms_since_birth]
  common: [vomiting, poor_feeding, poor_growth, vomiting_green, straining, no_stool_or_wind, bloating]
  occasional: [irritable_child, abdominal_pain, crying_excessively, hard_stools, symptoms_recurrent]
  0.1: [appetite_loss, weight_loss, bowel_sounds_abnormal]
  0.08: [diarrhoea, fever, abdominal_lump]
  against: [soiling, stool_withholding]
urgency: today
raises:
  - {when: {any: [fever, diarrhoea, age < 1mo]}, to: emergency}
lasts: ongoing
resources: [ecg_xray, specialist]
advice: [Do not give laxatives unless a doctor says so.]
watch: ['There is green vomit, a fever or explosive diarrhoea.']
