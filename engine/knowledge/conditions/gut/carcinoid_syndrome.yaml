name: Carcinoid syndrome
lay: Flushing and diarrhoea from a hormone-making growth
aka: [carcinoid tumour, neuroendocrine tumour, carcinoid tumor, malignant carcinoid syndrome]
icd10: E34.00
about: A slow growth, often in the gut, releases hormones. They cause flushing, diarrhoea and wheeze.
incidence: {15: 0, 40: 0.4, 65: 2, 85: 2}
risks: {cancer_history: 4}
duration: [2mo, 3y]
choices: {onset: [gradual], severity: [moderate]}
opens: [facial_flushing, diarrhoea, hot_flushes, wheeze]
findings:
  0.88: [facial_flushing, diarrhoea]
  usual: [diarrhoea_watery, diarrhoea_over_4_weeks, symptoms_recurrent, abdominal_pain_cramping, leg_swelling_both]
  common: [breathlessness_on_exertion]
  0.4: [abdominal_pain, wheeze, palpitations, weight_loss, hot_flushes, fatigue, breathlessness]
  occasional: [heart_murmur, hepatomegaly, leg_swelling, visible_small_vessels, diarrhoea_at_night, diarrhoea_profuse,
      symptoms_soon_after_eating, symptoms_worse_with_stress, fast_pulse, diarrhoea_after_meals,
      abdominal_pain_recurrent, wheeze_recurrent, bowel_urgency]
  0.1: [dizziness, lightheaded, bloating, nausea, ruddy_face, abdominal_pain_right_upper, appetite_loss, sweating,
      raised_jvp, chest_tightness]
  against: [fever]
urgency: soon
lasts: ongoing
resources: [labs]
care: [fluids]
advice: [Note what sets off the flushing., Avoid alcohol.]
watch: [You faint or struggle to breathe.]
