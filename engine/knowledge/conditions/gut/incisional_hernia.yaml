name: Incisional or ventral hernia
lay: Hernia through a scar or the belly wall
aka: [incisional hernia, ventral hernia, epigastric hernia, abdominal wall hernia]
icd10: K43.2
about: The belly wall has weakened, often under an old scar. A bulge shows when you stand or cough.
incidence: {5: 1, 30: 20, 60: 100, 85: 80}
risks: {previous_abdominal_surgery: 25, obesity: 2.5, smoker: 1.6, previous_caesarean: 2, hernia_history: 2,
    steroid_use: 1.5, recent_surgery: 3, diabetes: 1.4, strenuous_exercise: 1.5, copd_history: 1.5}
duration: [2w, 1y]
choices: {onset: [gradual], severity: [mild, moderate]}
opens: [scar_bulge, abdominal_lump, abdominal_pain]
findings:
  0.85: [scar_bulge]
  usual: [abdominal_lump, abdominal_pain_dull]
  common: [abdominal_pain, abdominal_pain_on_tensing]
  0.25: [abdominal_swelling, abdominal_pain_central, abdominal_pain_upper_middle, abdominal_pain_lower,
      abdominal_pain_worse_movement, abdominal_pain_tender]
  occasional: [pain_worse_with_use, abdominal_pain_recurrent]
  0.08: [bloating, constipation, navel_bulge, nausea, cough, abdominal_pain_sharp, abdominal_pain_during_exercise]
  against: [fever, vomiting]
urgency: soon
raises:
  - {when: {any: [vomiting, severity = severe]}, to: emergency}
lasts: ongoing
advice: [Avoid heavy lifting and straining.]
watch: ['The bulge becomes hard or very painful, or you vomit.']
