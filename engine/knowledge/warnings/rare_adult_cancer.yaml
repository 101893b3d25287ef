name: Rare adult cancer
lay: An uncommon growth in an adult
about: Weight loss with a lump or lasting pain needs tests. Cancer is one of several possible causes.
incidence: {15: 0, 30: 1.2, 55: 9, 80: 34}
risks: {smoker: 1.7, cancer_history: 2}
duration: [4w, 9mo]
choices: {onset: [gradual]}
opens: [weight_loss, fatigue, abdominal_lump]
findings:
  0.9: [night_sweats, swollen_glands_hard_fixed]
  usual: [weight_loss, fatigue, appetite_loss]
  common: [abdominal_pain, low_haemoglobin]
  occasional: [abdominal_lump, abdominal_swelling, early_fullness, nausea, back_pain, bone_pain, neck_lump,
      general_weakness, pallor, sweating, swollen_glands]
  rare: [cough, breathlessness, black_stool, salivary_swelling]
urgency: soon
resources: [labs, scan, specialist]
missing: [Cancer of unknown primary, Small bowel and appendix cancer, Gastrointestinal stromal tumour, Thymoma,
    Peritoneal cancer, Salivary gland cancer]
check: [Weight and a full examination, 'Blood count, calcium and liver tests', A scan and a tissue sample]
advice: ['Book a visit this week, and note your weight.']
watch: ['You keep being sick, bleed or have severe pain.']
