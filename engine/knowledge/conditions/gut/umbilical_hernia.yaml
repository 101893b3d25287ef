name: Umbilical hernia
lay: Belly button hernia
aka: [paraumbilical hernia, navel hernia, umbilical rupture]
icd10: K42.9
about: Fat or bowel bulges through a weak spot at the belly button. In young children it usually closes by itself.
incidence: {0: 1500, 2: 200, 8: 15, 30: 60, 55: 120, 85: 70}
risks: {obesity: 3, born_premature: 3, pregnant: 2, previous_childbirth: 1.5, liver_disease: 3,
    strenuous_exercise: 1.5, hernia_history: 2}
duration: [1w, 1y]
choices: {onset: [gradual], severity: [mild]}
opens: [navel_bulge, abdominal_lump]
findings:
  always: [navel_bulge]
  0.7: [abdominal_pain_central, abdominal_pain_dull]
  common: [abdominal_lump]
  0.3: [abdominal_pain_on_tensing, abdominal_pain_worse_movement]
  occasional: [abdominal_pain, well_between_symptoms, symptoms_since_birth, abdominal_swelling, abdominal_pain_tender]
  0.1: [pain_worse_with_use]
  rare: [constipation, straining, cough]
  against: [fever, vomiting]
urgency: self_care
raises:
  - {when: age >= 5y, to: soon}
  - {when: {any: [vomiting, severity = severe]}, to: emergency}
lasts: ongoing
advice: [Do not tape or bind it., Mention it at the next health check.]
watch: ['The bulge becomes hard, sore or discoloured, or there is vomiting.']
