name: Neuroblastoma
lay: A nerve tissue tumour in a young child
aka: [adrenal neuroblastoma, ganglioneuroblastoma, abdominal neuroblastoma]
icd10: C74.90
about: A growth of young nerve cells, often in the belly, makes a child slowly unwell. It needs quick tests.
incidence: {0: 5, 1.5: 3, 4: 1.3, 8: 0.25, 16: 0}
female: 0.46
duration: [1w, 3mo]
choices: {onset: [gradual], severity: [moderate]}
opens: [abdominal_lump, abdominal_swelling, bone_pain, weight_loss, limp]
findings:
  usual: [abdominal_lump]
  common: [abdominal_swelling, weight_loss, fatigue, pallor, irritable_child, appetite_loss, bone_pain,
      abdominal_pain, low_haemoglobin, bruising_around_eye]
  0.3: [fever, limp, poor_growth]
  occasional: [bruising, constipation, leg_pain, high_blood_pressure_reading, hepatomegaly, malaise, general_weakness]
  0.1: [back_pain, vomiting, easy_bruising, cannot_bear_weight]
  0.08: [bulging_eye, sweating, diarrhoea, swollen_glands, unsteady, limb_weakness, droopy_eyelid]
urgency: today
lasts: [6mo, 2y]
resources: [labs, scan, specialist]
advice: [Have the child seen today.]
watch: ['The legs get weak, or the child cannot wee or is breathless.']
